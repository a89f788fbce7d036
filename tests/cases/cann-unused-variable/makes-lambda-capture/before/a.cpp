#include <cstdio>
struct Guard { Guard() = default; Guard(const Guard&) { puts("retained"); } ~Guard() { puts("released"); } int id = 1; };
int main() { Guard g; auto task = [=]() { int id = g.id; puts("run"); }; task(); }
