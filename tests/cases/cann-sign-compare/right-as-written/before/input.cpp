enum Kind { kFirst };
constexpr int kLimit = 8;
int Count(int i, long wide, unsigned u, unsigned char byte, Kind kind, bool on)
{
    int count = (u < kLimit) + (wide < u) + (i == 3U) + (byte < u) + ((i & 7) < u) + (i < kind) + ((on ? 1 : 2) < u);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
    count += i < u;
#pragma GCC diagnostic pop
    return count;
}
