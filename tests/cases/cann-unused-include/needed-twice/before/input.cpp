#include <cassert>
#ifndef DEVICE
#include "a.h"
#endif
#include "a.h"
#define NDEBUG
#include <cassert>
#include "b.h"
#undef B_H
#include "b.h"
#define CHOSEN "c.h"
#include CHOSEN
#include "c.h"
#define ITEM(x) x,
int values[] = {
#include "list.inc"
#include "list.inc"
};
