struct Plain { int rows = 0; };
class Tile {
    Tile();
    int rows_;
    int columns_ = 0;
};
