#include <cstdio>
static int Sum(const int* v){
#include "u.h"
return v[0]; }
int main(){ int v[1]={1}; printf("%d\n", Sum(v)); }
