enum Kind : unsigned { kFirst };
constexpr unsigned kLeast = 0;
int Count(unsigned u, int i, Kind kind) { return (u <= 0) + (u > 0) + (u >= kLeast) + (kind >= 0) + (i < 0) + (kLeast >= 0); }
