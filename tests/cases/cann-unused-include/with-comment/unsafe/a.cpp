#include <cstdio>
#include <cstdint>
