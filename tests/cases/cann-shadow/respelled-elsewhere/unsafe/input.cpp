#ifdef OTHER
#define SET(rows) this->rows = rows
#define SHOW(value) Print(#value, value)
#define SIZE(name) name##Size
#else
#define SET(value) stored = value
#define SHOW(value) Print("", value)
#define SIZE(name) 0
#endif
#define TRACE(value) SHOW(value)

void Print(const char* name, int value);

struct Table {
    int rows = 1;
    int depth = 2;
    int inSize = 3;
    int stored = 0;
    void Set(int rowsArg) { SET(rowsArg); }
    void Trace(int depthArg) { TRACE(depthArg); }
    int Size(int inSizeArg) { return inSizeArg + SIZE(in); }
};
