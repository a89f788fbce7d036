struct Plain { int rows; };
class Tile {
    Tile();
    int rows_;
    int columns_;
};
