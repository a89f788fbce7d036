#ifdef FLAT
constexpr int kRank = 1;
#else
constexpr int kRank = 2;
#endif
struct Tensor {
  int dims[kRank];
  long bytes;
};
Tensor Make(long size) {
  Tensor tensor = {1, static_cast<int>(size)};
  return tensor;
}
