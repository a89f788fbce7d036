#include "api.h"

float& Narrow(Real& value) { return static_cast<float&>(value); }

int Whole(double value) { return static_cast<int>(value); }
