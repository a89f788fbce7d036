#include <sys/utsname.h>
utsname name = {"Linux"};
