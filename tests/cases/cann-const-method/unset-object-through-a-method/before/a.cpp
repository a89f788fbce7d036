#include <cstring>
namespace {
struct Frame {
  bool Fits(unsigned size) { return size <= sizeof(this->bytes) && this->bytes + size; }
  void Clear(unsigned size) {
    if (Fits(size))
      std::memset(bytes, 0, size);
  }
  char bytes[64];
};
} // namespace
int Run() {
  Frame frame;
  frame.Clear(8);
  return frame.bytes[0];
}
