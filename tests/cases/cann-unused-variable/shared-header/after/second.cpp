#include "table.h"
int Second() { return Rows(); }
