template <typename T> T Target(long dim) { T values[] = {dim}; return values[0]; }
template <typename T> int Source(T dim) { int values[] = {dim}; return values[0]; }
template <typename T> int Fixed(T, long dim) { int values[] = {dim}; return values[0]; }
template <typename T> T Mixed(long dim) { T values[] = {dim}; return values[0]; }
long Use() { return Target<int>(1) + Target<short>(1) + Source(1L) + Fixed('a', 1) + Mixed<int>(1) + Mixed<long>(1); }
