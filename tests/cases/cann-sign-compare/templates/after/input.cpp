template <typename T> int Mixed(T size) { int i = 0; while (i < size) { ++i; } return i; }
template <typename T> int Same(T size) { int i = 0; while (i < size) { ++i; } return i; }
template <typename T> int Fixed(T, unsigned size) { int i = 0; while (static_cast<unsigned int>(i) < size) { ++i; } return i; }
int Use() { return Mixed(1U) + Mixed(-1.5) + Same(1U) + Fixed('a', 1); }
