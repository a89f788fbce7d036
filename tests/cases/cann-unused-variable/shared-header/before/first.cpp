#include "table.h"
#define HAS_LIMIT
constexpr int LIMIT = 3;
#include "late.h"
int First() { return Rows(); }
