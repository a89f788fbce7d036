class Tile {
public:
    int Area() const;
    int Volume(int depth) const;
    int Columns() const { return columns_; }

private:
    int rows_ = 1;
    int columns_ = 1;
};
