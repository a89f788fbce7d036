#pragma once
#ifdef MULTI
#undef LIMIT
#define LIMIT 8
#endif
