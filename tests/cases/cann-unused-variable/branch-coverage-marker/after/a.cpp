void F()
{
    // LCOV_EXCL_BR_START
    // LCOV_EXCL_BR_STOP
}
