#include <cstdint>
#include <initializer_list>
#include <climits>
#include "spare.h"
#include "kept.h" // IWYU pragma: keep
#include "all.h"
#include "flags.h"
#ifdef WIDE
std::int64_t Run(std::initializer_list<int>) { return Rows(); }
#endif
