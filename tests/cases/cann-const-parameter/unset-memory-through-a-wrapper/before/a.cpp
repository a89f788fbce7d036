#include <cstring>
static bool IsValid(unsigned char *out) { return out != nullptr; }
static void Fill(unsigned char *out) {
  if (IsValid(out))
    std::memset(out, 0, 64);
}
int Run() {
  unsigned char buffer[64];
  Fill(buffer);
  return buffer[0];
}
