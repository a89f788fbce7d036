class Tile {
public:
    int Area();
    int Volume(int depth);
    int Columns() { return columns_; }

private:
    int rows_ = 1;
    int columns_ = 1;
};
