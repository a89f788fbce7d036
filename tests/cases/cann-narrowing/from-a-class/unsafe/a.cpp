struct Count {
    operator long() const { return 7; }
    explicit operator int() const { return -1; }
};
struct Row { int size; };
Row Make(Count count) { return {static_cast<int>(count)}; }
