constexpr int STEP = 2;
static int Countdown(int value);

// Rounds up.
static int Align(int value) { return value + STEP; }

namespace {
int Live() { return 1; }

/**
 * Nobody calls this.
 */
[[nodiscard]] int Blocks(int total, int spare)
{
    int unread = 0;
    return Align(total);
}

template <typename T>
T Identity(T value)
{
    return value;
}
} // namespace

static int Countdown(int value) { return value == 0 ? 0 : Countdown(value - 1); }

int Run() { return Live(); }
