template <class T> int Width(const T&) { return 1; }
template <class T> int Width(const T*) { return 2; }
struct Record { int dims[2]; };
static int Rank(Record& record) { return Width(record.dims); }
int Use(Record record) { return Rank(record); }
