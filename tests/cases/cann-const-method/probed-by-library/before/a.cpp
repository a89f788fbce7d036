#include <cstdio>
#include <functional>
#include <sstream>
namespace {
struct Cb { int k = 2; int operator()(int a) { return a * k; } };
struct Tile { int n = 1; int Size() { return n; } int size() { return n; } };
template <class T> auto Len(const T& t, int) -> decltype(std::size(t)) { return std::size(t); }
template <class T> int Len(const T&, long) { return -1; }
}
int main(){ Tile t; printf("%d %d %d\n", Len(t, 0), t.Size() + t.size(), Cb{}(1)); }
