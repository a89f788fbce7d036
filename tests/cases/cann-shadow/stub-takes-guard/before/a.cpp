#include <cstdio>
#include <cstdint>
#include <cstddef>
#include "log.h"
struct Op {
    const char* name = "member";
    void Rename(const char* name)
    {
        LOG_ENTER();
        this->name = name;
    }
};
int main() { Op().Rename("param"); }
