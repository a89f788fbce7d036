void F()
{
    int spare = 1; // LCOV_EXCL_BR_START
    // LCOV_EXCL_BR_STOP
}
