#include <strings.h>
#include <wchar.h>
static void DropName(char* path) { *rindex(path, 47) = 0; }
static void Chop(wchar_t* line) { *wcschr(line, 10) = 0; }
char* Last(const char* path) { return static_cast<char*>(rindex(path, 47)); }
int main()
{
    char path[] = "a/b";
    wchar_t line[] = L"a\n";
    DropName(path);
    Chop(line);
}
