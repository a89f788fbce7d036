#include <functional>
#include <memory>
#include <vector>
std::vector<std::function<int()>> queue;
std::vector<std::shared_ptr<int>> jobs;
static void Post(const std::shared_ptr<int> &job) {
  auto task = [=] { return *job; };
  queue.push_back(std::move(task));
}
static void Keep(const std::shared_ptr<int> &job, bool own) {
  jobs.push_back(own ? job : std::shared_ptr<int>());
}
void Run(std::shared_ptr<int> job) {
  Post(job);
  Keep(job, true);
}
