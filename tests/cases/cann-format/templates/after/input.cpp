extern "C" int printf(const char*, ...);
template <typename T> void Mixed(T value) { printf("%d\n", value); }
template <typename T> void Same(T value) { printf("%d\n", value); }
template <typename T> void Fixed(T, long count) { printf("%ld\n", count); }
void Use()
{
    Mixed(1);
    Mixed(1L);
    Same(1L);
    Fixed('a', 1);
}
