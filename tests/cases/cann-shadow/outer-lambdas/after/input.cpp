int limit;
auto twice = [](int limitArg) { return limitArg * 2; };
auto same = [](auto limitArg) { return limitArg; };
struct Tiling {
    int rows = 1;
    int cols = [](int rowsArg) { return rowsArg; }(2) + same(1);
};
