namespace {
struct Tile {
    int rows;
    int Rows() { return rows; }
};
template <class T> auto RowsOf(const T& t, int) -> decltype(t.Rows()) { return t.Rows(); }
template <class T> int RowsOf(const T&, long) { return 1; }
}
int Run() { return RowsOf(Tile{4}, 0); }
