#include <cstdio>
#include <cstdint>
#include <cstddef>
#include <filesystem>
int main() {
    std::filesystem::path p("a/b");
    auto s = p.u8string();
    puts((const char*)s.c_str());
    return 0;
}
