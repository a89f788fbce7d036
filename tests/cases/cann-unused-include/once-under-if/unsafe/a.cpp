#include <cstdio>
#include "list.h"
#include "redo.h"
int main() { printf("%d\n", LIMIT); }
