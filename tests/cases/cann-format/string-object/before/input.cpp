#include <string>
void DlogRecord(int module, int level, const char* fmt, ...);
#define OP_LOGI(fmt, ...) DlogRecord(0, 1, fmt, ##__VA_ARGS__)
std::string Name();
void Print(const std::string& text) { OP_LOGI("%s %s %s", text, Name(), text + "!"); }
