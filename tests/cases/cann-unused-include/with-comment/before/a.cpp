#include <cstdio>
#include <cstdio> // keep the headers below in this order
#include <cstdint>
