#include <cstdio>
#include <cstdint>
#include <cstddef>
static constexpr auto kUnit = u8"us";
int main(){ auto s = u8"ms"; puts(static_cast<const char*>(s)); puts(static_cast<const char*>(kUnit)); puts(static_cast<const char*>(u8"ns")); return static_cast<int>(0.5); }
