#include <cstdio>
#include "log.h"
#include "mod.h"
#include "log.h"
int main(){ LOG("hi"); }
