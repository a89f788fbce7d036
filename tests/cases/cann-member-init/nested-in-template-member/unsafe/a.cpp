#include <cstdio>
#include <string>
#include <utility>
#include <tuple>
class Cache {
public:
    struct Entry { std::string key; int hits = 0; };
    int Touch() { last_.first.hits = 1; return last_.first.hits + std::get<1>(t_); }
private:
    std::pair<Entry, int> last_;
    std::tuple<Entry, int> t_;
};
int main() { Cache c; printf("%d\n", c.Touch()); }
