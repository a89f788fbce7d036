int limit;
struct Base {
protected:
    int* context_;
    int size;
    int count;
    int count_;
    int class_;
};
struct Tiling : Base {
    explicit Tiling(int rowsArg) : rows(rowsArg), twice(rowsArg * 2) {}
    void Init(int* context);
    void Resize(int sizeArg2, int sizeArg) { this->size = sizeArg2 + sizeArg + Base::size; }
    int Count(int countArg, int classArg) { return countArg + classArg; }
    int Later(int twiceArg) { return [twiceArg] { return twiceArg; }() + [&] { return sizeof(decltype(twiceArg)); }(); }
    void Lost(int rows) { rows = rows; }
    int rows;
    int twice;
};
void Tiling::Init(int* context) { this->context_ = context; }
int Clamp(int limitArg) { return limitArg < ::limit ? limitArg : ::limit; }
int Lambda(int value) { return [](int valueArg) { return valueArg; }(value); }
