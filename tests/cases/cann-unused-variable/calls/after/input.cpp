struct Shape {
    int GetDimNum() const;
    int Rank() const { return rank; }
    virtual int Count() const { return rank; }
    int rank;
};
int GetInto(int* out);
int Launch(int stream);
[[nodiscard]] int Checked();
struct Guard {
    ~Guard();
};
Guard Lock();
struct Platform {
    explicit Platform(int id);
};
static const auto REGISTERED = Platform(0);
int Run(const Shape& shape, int* out)
{
    int dims = shape.GetDimNum();
    int count = shape.Count();
    int filled = GetInto(out);
    auto status = Launch(shape.GetDimNum());
    int checked = Checked();
    int mixed = Launch(0) + 1;
    auto callback = [&] { return Launch(shape.rank); };
    auto guard = Lock();
    auto platform = Platform(1);
    return shape.rank + *out;
}
