#include <cstdlib>

void Fill(char* buffer);

static bool IsUsable(char* buffer) { return buffer != nullptr; }
static bool IsAllocated(char* buffer) { return buffer != nullptr; }
static char First(char* buffer) { return buffer[0]; }

int Read()
{
    char buffer[64];
    char* heap = static_cast<char*>(std::malloc(sizeof(buffer)));
    if (heap == nullptr || !IsAllocated(heap) || !IsUsable(buffer)) {
        return -1;
    }
    Fill(buffer);
    return First(buffer);
}
