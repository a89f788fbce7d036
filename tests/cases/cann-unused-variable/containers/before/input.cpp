#include <initializer_list>
#include <vector>
struct Guard {
    ~Guard();
};
static const std::initializer_list<int> OLD_TYPES = {1, 2};
static const std::vector<int> OLD_SIZES = {1, 2};
int Run(const std::vector<int>& values)
{
    auto count = values.size();
    std::vector<int> spare;
    std::vector<Guard> guards(2);
    return values[0];
}
