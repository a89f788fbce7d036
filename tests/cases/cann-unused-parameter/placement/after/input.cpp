#define IN
struct Tiling {
    Tiling(int context [[maybe_unused]], [[maybe_unused]] const int* shape) {}
    explicit Tiling(int (&sizes)[2]);
    virtual int Run([[maybe_unused]] int stage) const { return 0; }
};
Tiling::Tiling(int (&sizes [[maybe_unused]])[2]) {}
int Plain([[maybe_unused]] const int* shape, int used,
          /* in */ [[maybe_unused]] long offset = 0)
{
    return used + []([[maybe_unused]] int inner) { return 0; }(1);
}
void Leading(IN int value [[maybe_unused]], [[maybe_unused]] void (*callback)(int code)) {}
