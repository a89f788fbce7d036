#include <cstring>

// For strlen.
unsigned long Length(const char *text) { return std::strlen(text); }
