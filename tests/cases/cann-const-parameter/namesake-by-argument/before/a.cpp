namespace lib {
struct Shape { int rank = 2; };
template <class T> int Rank(const T&) { return -1; }
}
static int Rank(lib::Shape& shape) { return shape.rank; }
int Both(lib::Shape own, const lib::Shape& other) { return Rank(own) + Rank(other); }
struct Any {
    Any(const Any&) : how(1) {}
    template <class T> Any(T&&) : how(2) {}
    int how;
};
static int How(Any& value) { return [value] { return value.how; }(); }
int Run(Any value) { return How(value); }
