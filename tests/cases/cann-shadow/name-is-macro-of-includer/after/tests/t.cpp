#include <sys/stat.h>
#include "../st.h"
int main() { Stat s; s.Set(1); }
