namespace early {}
using namespace early;
void Before() { using namespace early; }
#include "names.h"
using namespace ge;
