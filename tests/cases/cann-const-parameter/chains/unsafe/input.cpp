static int Leaf(const int* p) { return *p; }
static int Middle(const int* p) { return Leaf(p); }
static int Top(const int& r) { return Middle(&r); }
static int Recursive(const int* p, int n) { return n ? Recursive(p + 1, n - 1) : *p; }
int External(const int* p) { return *p; }
static int ViaExternal(const int* p) { return External(p); }
static int Writer(int* p) { return *p = 1; }
static int ViaWriter(int* p) { return Writer(p); }
static int Kept(int* p) { return *p; } // NOLINT
static int ViaKept(int* p) { return Kept(p); }
