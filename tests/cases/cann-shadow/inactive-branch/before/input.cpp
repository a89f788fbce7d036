#ifdef TRACING
#define TRACE() Print(cols)
#else
#define TRACE()
#endif
struct Tiling {
    int rows;
    int cols;
    int Rows(int rows)
    {
#ifdef DOUBLED
        rows *= 2;
#endif
        return rows;
    }
    int Cols(int cols) { TRACE(); return cols; }
};
