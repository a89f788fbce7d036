// Stands in for the toolkit's header of this name; see acl_base.h.

#include "acl_rt.h"
