#include <cstdio>
#include <cstdint>
#include <cstddef>
#include "log.h"
struct Op {
    const char* name = "member";
    void Rename(const char* nameArg)
    {
        LOG_ENTER();
        this->name = nameArg;
    }
};
int main() { Op().Rename("param"); }
