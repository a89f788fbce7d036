#include <string>
namespace {
struct Job {
  bool Later() const {
    auto task = [*this] { return name.empty(); };
    auto moved = std::move(task);
    return moved();
  }
  std::string name;
};
} // namespace
bool Run() { return Job().Later(); }
