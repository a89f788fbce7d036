#include <typeinfo>
namespace {
struct Grid {
  int Sum() {
    int sum = 0;
    _Pragma("omp simd linear(scratch : 0)") for (int i = 0; i < 4; ++i) sum += scratch;
    return sum;
  }
  const char *Name() {
    struct Local {};
    return typeid(Local).name() + scratch;
  }
  int scratch = 0;
};
} // namespace
int Run() {
  Grid grid;
  return grid.Sum() + *grid.Name();
}
