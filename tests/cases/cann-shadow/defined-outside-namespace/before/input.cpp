int total = 0;

namespace geometry {
int sides = 0;
int Count(int, int);
}

int geometry::Count(int sides, int total) { return sides + total; }
