struct Grid {
    explicit Grid(int rowsArg) : rows(rowsArg) {}
    void Set(int rowsArg)
    {
        // rows may be negative here; the member never is
        this->rows = rowsArg < 0 ? 0 : rowsArg;
    }
    int rows;
};
