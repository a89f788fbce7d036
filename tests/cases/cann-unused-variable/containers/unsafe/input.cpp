#include <initializer_list>
#include <vector>
struct Guard {
    ~Guard();
};
int Run(const std::vector<int>& values)
{
    std::vector<Guard> guards(2);
    return values[0];
}
