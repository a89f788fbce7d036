#include <cstring>

// For strlen.
#include <cstring>
unsigned long Length(const char *text) { return std::strlen(text); }
