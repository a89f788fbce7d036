struct Grid {
    int rows = 0, cols = 0;
    /// @param rows,cols The size.
    int Area(int rows, int cols) { return rows * cols; }
};
