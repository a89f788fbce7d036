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
    explicit Tiling(int rows) : rows(rows), twice(rows * 2) {}
    void Init(int* context_);
    void Resize(int size, int sizeArg) { this->size = size + sizeArg + Base::size; }
    int Count(int count_, int class_) { return count_ + class_; }
    int Later(int twice) { return [twice] { return twice; }() + [&] { return sizeof(decltype(twice)); }(); }
    void Lost(int rows) { rows = rows; }
    int rows;
    int twice;
};
void Tiling::Init(int* context_) { this->context_ = context_; }
int Clamp(int limit) { return limit < ::limit ? limit : ::limit; }
int Lambda(int value) { return [](int value) { return value; }(value); }
