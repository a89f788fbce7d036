struct Grid {
    int rows = 0, cols = 0;
    /// @param rowsArg,colsArg The size.
    int Area(int rowsArg, int colsArg) { return rowsArg * colsArg; }
};
