#include "st.h"
int main() { Stat s; s.Set(3); return s.st_mtime_ - 3; }
