#define IN
struct Tiling {
    Tiling(int context, const int* shape) {}
    explicit Tiling(int (&sizes)[2]);
    virtual int Run(int stage) const { return 0; }
};
Tiling::Tiling(int (&sizes)[2]) {}
int Plain(const int* shape, int used,
          /* in */ long offset = 0)
{
    return used + [](int inner) { return 0; }(1);
}
void Leading(IN int value, void (*callback)(int code)) {}
