#define GETTER(name) int name() { return rows; }
#define TRACE(x)
template <typename T> struct Box { T Get() { return value; } T value; };
namespace {
struct Tile {
    GETTER(Rows)
    int Traced() { TRACE(++rows); return rows; }
    int Counted()
    {
#ifdef COUNT
        ++rows;
#endif
        return rows;
    }
    int rows;
};
}
int Use() { return Box<int>().Get(); }
