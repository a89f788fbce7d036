#ifdef WITH_API
#include "api.h"
#endif
