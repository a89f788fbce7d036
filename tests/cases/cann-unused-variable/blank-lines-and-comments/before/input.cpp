constexpr int FIRST = 1;

namespace {
constexpr int OPENING = 2;

constexpr int KEPT = 3;

constexpr int CLOSING = 4;
} // namespace

int Run(int total)
{
    int top = 0; // goes with its line,
                 // and so does this

    total += KEPT;

    int one = 1;

    int two = 2; /* both */

    // This stays.
    total *= 2;
    int left = 0; int right = 0;
    int spare = 0; total -= 1;
    total -= 2; int last = 0;
    if (total > 0) {
        return total;

        int bottom = 0;
    }
    return 0;
}

constexpr int LAST = 5;
