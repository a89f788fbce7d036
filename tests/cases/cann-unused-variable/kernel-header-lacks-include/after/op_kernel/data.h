#pragma once
#ifdef __CCE_AICORE__
#include "../other/data.h"
#endif
struct Data {};
