struct Context { int Id() const; };
int Describe(Context*);
namespace {
struct Tile {
    int Area() const { return rows * this->columns; }
    int Twice() const noexcept { return Area() + Area(); }
    auto Rows() const -> int;
    int Constant() const { return count; }
    int Through() const { return context->Id() + Describe(context); }
    int Captured() const { return [this] { return rows; }(); }
    const int* Dims() const { return dims; }
    int rows, columns, dims[2];
    Context* context;
    static int count;
};
auto Tile::Rows() const -> int { return rows; }
}
