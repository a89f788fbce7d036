#include "stats.h"
#include "core.h"
#include "stats.h"
int main() { return Stats(); }
