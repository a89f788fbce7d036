int Run(int n)
{
    // Step 1: round up.

    return (n + 31) / 32 * 32;
}
