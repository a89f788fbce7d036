#include <cstdio>
namespace { struct Q { int n=1; int checks=0;
 bool Valid(){ ++checks; return n>0; }
 int Top(){
#include "chk.inc"
 return n; }
 int Low() const{ return n-1; } }; }
int main(){ Q q; printf("%d %d %d\n", q.Top(), q.Low(), q.Valid()); }
