#include <cstdio>
#include "list.h"
#include "redo.h"
#include "list.h"
int main() { printf("%d\n", LIMIT); }
