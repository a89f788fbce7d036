#ifdef OLD
#define maybe_unused __attribute__((unused))
#endif
void F(int p)
{
    int a = p;
}
