#define TWICE(value) ((value) + (value))
#define ROWS rows
#define SET(member) this->member = member
#define JOIN(name) name##Extra
#define WITH_SIZE(value) do { int size = 1; total += size + value; } while (0)
#define DROP(value)
struct Tiling {
    int rows;
    int size_;
    int total;
    int rowsExtra;
    int Argument(int rows) { return TWICE(rows); }
    int Body(int rows) { return rows + ROWS; }
    void Both(int rows) { SET(rows); }
    int Pasted(int rows) { return rows + JOIN(rows); }
    void Captured(int size_) { WITH_SIZE(size_); }
    int Dropped(int rows) { DROP(rows); return rows; }
};
