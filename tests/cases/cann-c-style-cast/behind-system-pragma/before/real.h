#pragma once
#ifdef WIDE
using Real = double;
#else
using Real = float;
#endif
