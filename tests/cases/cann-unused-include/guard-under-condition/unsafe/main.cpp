#include "stats.h"
#include "core.h"
int main() { return Stats(); }
