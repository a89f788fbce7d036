#ifndef MULTI
#pragma once
#endif
#undef LIMIT
#define LIMIT 4
