#include <cstdio>
#include "log.h"
#include "mod.h"
int main(){ LOG("hi"); }
