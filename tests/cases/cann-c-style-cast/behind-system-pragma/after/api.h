#pragma once
#pragma GCC system_header
#include "real.h"
