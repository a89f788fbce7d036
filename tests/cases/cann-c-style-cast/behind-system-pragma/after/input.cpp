#include "api.h"

float& Narrow(Real& value) { return (float&)value; }

int Whole(double value) { return static_cast<int>(value); }
