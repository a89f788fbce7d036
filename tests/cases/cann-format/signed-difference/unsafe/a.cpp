#include <cstdint>
#include <cstdio>
constexpr uint32_t FAILED = 0xFFFFFFFF;
int main(int argc, char**)
{
    uint32_t before = 5;
    uint32_t after = argc;
    size_t was = 5;
    size_t now = argc;
    std::printf("delta %u\n", after - before);
    std::printf("grew by %zu\n", now - was);
    std::printf("status %u\n", FAILED);
}
