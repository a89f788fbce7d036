struct Grid {
    explicit Grid(int rowsArg) : rows(rowsArg) {}
    void Set(int rows)
    {
        // rows may be negative here; the member never is
        this->rows = rows < 0 ? 0 : rows;
    }
    int rows;
};
