struct Info { int cores; long size; const char* name; int spare = 1; };
struct Outer { Info info; int rest[2]; };
struct Derived : Info { int own; };
void Take(Info info);
Info zero = {0};
Info table[] = {{1}, {1, 2,}, {1, 2, "full"}, {}};
Outer nested = {{1, 2}};
Derived derived = {{1, 2, "base"}};
Info named = {.cores = 1};
Info Make()
{
    Take({4});
    Take({0});
    return {4, 8};
}
