#include <cstdio>
#include <type_traits>
#include <utility>
template <class T, class = void> struct Has : std::false_type {};
template <class T> struct Has<T, std::void_t<decltype(Describe(std::declval<const T&>()))>> : std::true_type {};
namespace {
struct P { int v = 1; };
int Describe(P& p) { return p.v; }
}
int main() { P p; printf("%d %d\n", Describe(p), Has<P>::value); }
