#include <cstdio>
struct Probe { explicit Probe(int* out) { *out = 8; } };
struct Base { explicit Base(int* out) { *out = 1; } };
struct Info { int cores = 0; int ub = 0; };
static void Query(Info* i) { i->cores = 8; i->ub = 64; }
struct Platform { explicit Platform(Info* i) { Query(i); } };
struct Tiler {
    Tiler() : platform(&info) {}
    Platform platform;
    Info info;
};
int main() { Tiler t; printf("%d %d\n", t.info.cores, t.info.ub); }
