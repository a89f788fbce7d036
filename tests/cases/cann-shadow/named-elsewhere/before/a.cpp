struct Shape {
    void SetRows(int rows) { this->rows = rows; }
    void SetCols(int cols) { this->cols = cols; } // NOLINT(clang-diagnostic-shadow)
    int rows = 0;
    int cols = 0;
};
void Reset(Shape& shape) { shape.SetRows(/*rows=*/4); }
