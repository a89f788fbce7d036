static int Leaf(int* p) { return *p; }
static int Middle(int* p) { return Leaf(p); }
static int Top(int& r) { return Middle(&r); }
static int Recursive(int* p, int n) { return n ? Recursive(p + 1, n - 1) : *p; }
int External(int* p) { return *p; }
static int ViaExternal(int* p) { return External(p); }
static int Writer(int* p) { return *p = 1; }
static int ViaWriter(int* p) { return Writer(p); }
static int Kept(int* p) { return *p; } // NOLINT
static int ViaKept(int* p) { return Kept(p); }
