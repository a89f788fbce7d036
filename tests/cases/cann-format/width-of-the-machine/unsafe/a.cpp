#include <cstdio>
#include <string>
#include <sys/stat.h>
void Show(const struct stat& file, const std::string& name)
{
    printf("%ld %lu\n", file.st_blksize, file.st_nlink);
    size_t dot = name.find('.');
    printf("%zu\n", dot);
}
