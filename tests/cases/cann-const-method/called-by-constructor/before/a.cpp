namespace {
struct Tiler {
    explicit Tiler(int n) : blocks(Round(n, false)), size(n) {}
    __attribute__((noinline)) int Round(int n, bool again) { return again ? size : n; }
    int blocks;
    int size;
};
}
int Use(int n) { Tiler t(n); return t.blocks; }
