#include <cstdint>
#include <cstdio>
int main(int argc, char**)
{
    uint64_t word = 0x1234 + argc;
    std::printf("%02lx\n", word);
}
