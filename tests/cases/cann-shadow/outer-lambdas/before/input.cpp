int limit;
auto twice = [](int limit) { return limit * 2; };
auto same = [](auto limit) { return limit; };
struct Tiling {
    int rows = 1;
    int cols = [](int rows) { return rows; }(2) + same(1);
};
