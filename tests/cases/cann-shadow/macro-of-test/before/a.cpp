#include <cstdio>
#include <cstdint>
#include <cstddef>
#include "t.h"
int main(){ T t; t.Set(2); printf("%d\n", t.level_); }
