void F()
{
    int a = 1; // NOLINT(clang-diagnostic-unused-variable)
    int b = a;
}
