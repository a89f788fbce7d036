#include <functional>
namespace geo {
struct Box {
  int width;
  template <class T> friend int Area(Box &, T) { return -1; }
};
} // namespace geo
static int Area(const geo::Box &box, int height) { return box.width * height; }
static int invoke(const std::function<int()> &call) { return call() + 1; }
int Run(std::function<int()> call) {
  geo::Box box{2};
  return Area(box, 3) + ::Area(box, 1) + invoke(call) + ::invoke(call);
}
