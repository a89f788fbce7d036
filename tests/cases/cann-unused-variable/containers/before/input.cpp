#include <initializer_list>
#include <vector>
struct Guard {
    ~Guard();
};
static const std::initializer_list<int> OLD_TYPES = {1, 2};
static const std::vector<int> OLD_SIZES = {1, 2};
int Run(const std::vector<int>& values, std::vector<int>& owned)
{
    auto count = values.size();
    std::vector<int> spare;
    std::vector<int> drained = static_cast<std::vector<int>&&>(owned);
    std::vector<Guard> guards(2);
    return values[0];
}
