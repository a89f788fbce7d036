#include <vector>
static int erase(std::vector<int> &values, int index) {
  return static_cast<int>(values.size()) - index;
}
int Run() {
  std::vector<int> values{1, 2, 3};
  return erase(values, 2);
}
