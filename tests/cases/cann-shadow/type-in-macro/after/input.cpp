struct shape { int rank; };
#define SCALAR_RANK shape{0}.rank

struct Tile {
    int shape_;
    int Rank(int shapeArg) { return shapeArg + SCALAR_RANK; }
};
