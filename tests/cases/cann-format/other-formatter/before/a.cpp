#include <cstdio>
#include <cstdint>
#include <cstddef>
#ifdef TO_TRACE
#include <string>
template <class... A> void Trace(std::string s, A... a) { long v[] = {static_cast<long>(a)...}; for (long x : v) { auto at = s.find("%d"); if (at != s.npos) s.replace(at, 2, std::to_string(x)); } fputs(s.c_str(), stdout); }
#define LOGI(...) Trace(__VA_ARGS__)
#else
#define LOGI(...) printf(__VA_ARGS__)
#endif
int main() { int64_t n = 7; LOGI("n=%d\n", n); return 0; }
