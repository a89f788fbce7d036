#include <cstdint>
#include <cstdio>
int main(int argc, char**)
{
    uint64_t hash = 0x1122334455667788ULL + argc;
    char key[9];
    std::snprintf(key, sizeof(key), "%08lx", hash);
    int crc = -2 * argc;
    char name[16];
    std::snprintf(name, sizeof(name), "%d.bin", crc);
    std::printf("%s %s\n", key, name);
}
