#include <cstdio>
#include <cstdint>
#include <cstddef>
static constexpr auto kUnit = u8"us";
int main(){ auto s = u8"ms"; puts((const char*)s); puts((const char*)kUnit); puts((const char*)u8"ns"); return(int)0.5; }
