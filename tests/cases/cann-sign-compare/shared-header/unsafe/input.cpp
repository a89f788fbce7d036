#include <cstdint>
using Size = unsigned;
#include "loop.h"
