#include <string>
__attribute__((format(printf, 1, 2))) std::string StringPrintf(const char* fmt, ...);
bool Known(const std::string& key);
void Log(const char* text);
#define CHECK_OR_LOG(cond, msg) do { if (!(cond)) { Log(msg); } } while (0)
void F(int id) { CHECK_OR_LOG(Known(StringPrintf("k%u", id)), "unknown key"); }
