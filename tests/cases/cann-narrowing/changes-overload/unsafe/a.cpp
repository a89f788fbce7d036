#include <cstdio>
struct Span {
    Span(int, long) { std::puts("mixed"); }
    template <class T> Span(T, T) { std::puts("same"); }
};
int main(int argc, char**)
{
    size_t start = argc;
    Span span{static_cast<int>(start), argc};
}
