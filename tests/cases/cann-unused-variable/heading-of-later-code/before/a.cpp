int Run(int n)
{
    // Step 1: round up.
    int rem = n % 32;

    return (n + 31) / 32 * 32;
}
