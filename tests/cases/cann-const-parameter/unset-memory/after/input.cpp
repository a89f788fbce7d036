#include <cstdlib>

void Fill(char* buffer);

static bool IsUsable(char* buffer) { return buffer != nullptr; }
static bool IsAllocated(char* buffer) { return buffer != nullptr; }
static char First(char* buffer) { return buffer[0]; }
static void Copy(const int* from, int& to) { to = *from; }

int Read()
{
    char buffer[64];
    char* heap = static_cast<char*>(std::malloc(sizeof(buffer)));
    if (heap == nullptr || !IsAllocated(heap) || !IsUsable(buffer)) {
        return -1;
    }
    Fill(buffer);
    int known = 1;
    int result;
    Copy(&known, result);
    return First(buffer) + result;
}
