using Axis = unsigned;
#include "range.h"
