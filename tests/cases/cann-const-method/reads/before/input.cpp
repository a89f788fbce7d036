struct Context { int Id() const; };
int Describe(Context*);
namespace {
struct Tile {
    int Area() { return rows * this->columns; }
    int Twice() noexcept { return Area() + Area(); }
    auto Rows() -> int;
    int Constant() { return count; }
    int Through() { return context->Id() + Describe(context); }
    int Captured() { return [this] { return rows; }(); }
    const int* Dims() { return dims; }
    int rows, columns, dims[2];
    Context* context;
    static int count;
};
auto Tile::Rows() -> int { return rows; }
}
