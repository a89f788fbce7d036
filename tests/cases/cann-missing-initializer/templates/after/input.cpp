struct One { int a; };
struct Pair { int a; int b; };
template <typename T> T Same() { return {1}; }
template <typename T> T Mixed() { return {1}; }
template <typename T> int Fixed(T) { Pair pair = {1, {}}; return pair.a; }
int Use() { return Same<Pair>().a + Mixed<Pair>().a + Mixed<One>().a + Fixed(1); }
