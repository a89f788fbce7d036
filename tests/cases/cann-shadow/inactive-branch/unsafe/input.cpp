#ifdef TRACING
#define TRACE() Print(cols)
#else
#define TRACE()
#endif
struct Tiling {
    int rows;
    int cols;
    int Rows(int rowsArg)
    {
#ifdef DOUBLED
        rowsArg *= 2;
#endif
        return rowsArg;
    }
    int Cols(int colsArg) { TRACE(); return colsArg; }
};
