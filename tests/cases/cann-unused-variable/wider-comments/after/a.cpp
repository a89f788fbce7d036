// Copyright 2027 The Authors.

// ---- Sizes ----

// Tiles.
constexpr int TILE = 4;

// Of a column.
constexpr int COLUMN = 8;

int Tile()
{
    // NOLINTNEXTLINE(readability-identifier-length)
    int t = 0;
    return TILE + COLUMN;
}
