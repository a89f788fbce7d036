#include <cstdio>
#include <cstdio> // IWYU pragma: keep
