#include <cstdio>
int main() { std::printf("%d\n", __COUNTER__); }
