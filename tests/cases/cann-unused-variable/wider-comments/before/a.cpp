// Copyright 2027 The Authors.
constexpr int FIRST = 1;

// ---- Sizes ----
constexpr int OLD_SIZE = 2;

// Tiles.
constexpr int OLD_TILE = 3;
constexpr int TILE = 4;

// The old lanes.
constexpr int LOW_LANE = 5;
constexpr int HIGH_LANE = 6;

// Of a row.
constexpr int OLD_ROW = 7;
// Of a column.
constexpr int COLUMN = 8;

int Tile()
{
    // NOLINTNEXTLINE(readability-identifier-length)
    int t = 0;
    return TILE + COLUMN;
}
