void Use(int);

void Declarators()
{
    int rows = 1, // rows of the tile
        spare = 2;
    int first = 1,
        // columns of the tile
        columns = 2;
    int left = 0, /* in bytes */ right = 1;
    int depth = 3;
    Use(rows + columns + right + depth);
}

void Markers(int kind)
{
    // clang-format off
    switch (kind) {
    case 0:
        Use(0);
        // fall through
    case 1:
        Use(1);
    }
}
