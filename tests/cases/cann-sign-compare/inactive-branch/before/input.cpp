#ifdef SIGNED_SIZES
using Size = int;
#else
using Size = unsigned;
#endif
void Loop(Size size, unsigned count)
{
    for (int i = 0; i < size; ++i) {}
    for (int j = 0; j < count; ++j) {
#ifdef RETRY
        j -= 2;
#endif
    }
}
