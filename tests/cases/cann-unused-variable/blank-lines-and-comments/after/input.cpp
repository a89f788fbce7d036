namespace {
constexpr int KEPT = 3;
} // namespace

int Run(int total)
{
    total += KEPT;

    // This stays.
    total *= 2;
    total -= 1;
    total -= 2;
    if (total > 0) {
        return total;
    }
    return 0;
}
