struct Grid {
    explicit Grid(int rows) : rows(rows) {}
    void Set(int rows)
    {
        // rows may be negative here; the member never is
        this->rows = rows < 0 ? 0 : rows;
    }
    int rows;
};
