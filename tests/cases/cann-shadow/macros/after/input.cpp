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
    int Argument(int rowsArg) { return TWICE(rowsArg); }
    int Body(int rows) { return rows + ROWS; }
    void Both(int rows) { SET(rows); }
    int Pasted(int rows) { return rows + JOIN(rows); }
    void Captured(int sizeArg) { WITH_SIZE(sizeArg); }
    int Dropped(int rows) { DROP(rows); return rows; }
};
