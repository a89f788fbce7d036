#define level 3
#include "../t.h"
int main(){ T t; t.Set(level); return t.level_ - 3; }
