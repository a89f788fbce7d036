struct Shape { int id; int dims[4]; int* data; void Clear(); };
struct Holder { explicit Holder(Shape* s) : shape(s) {} Holder(Shape& s, int) : id(&s.id) {} Shape* shape; int* id; };
template <typename T> void Any(T&&);
void Fill(int*);
int Scan(const char*, ...);
int* saved;
static void Assign(int* p, Shape& s, Shape* t, int* q) { *p = 1; s.dims[0]++; t->Clear(); *q++ = 0; }
static void Pass(Shape& s, int* p, Shape& t, int* q) { Fill(s.dims); Any(p); Any(t); Scan("%d", q); }
static int* Escape(int* p, int* q, Shape& s) { saved = p; int& id = s.id; id = 1; return q + 1; }
static void Alias(Shape* s, Shape& t) { auto copy = s; copy->id = 1; for (int& dim : t.dims) { dim = 0; } }
static void Cast(void* raw, int* p) { *static_cast<int*>(raw) = 1; *(char*)p = 0; }
static void Lambda(int* p, int& r, int* q) { [=, &r] { *p = r = 1; }(); [own = q] { *own = 1; }(); }
static void Generic(Shape& s) { [&](auto f) { f(s); }([](Shape& t) { t.Clear(); }); }
static void Choice(bool first, int& a, int& b) { (first ? a : b) = 1; }
static void Rows(int (&m)[2][2]) { for (auto row : m) { row[0] = 1; } }
static void Beyond(Shape* s) { s->data[0] = 1; }
static void Free(Shape* s) { delete s; }
static void Rebind(int* p) { int** pp = &p; **pp = 1; }
static void Typed(int* p) { decltype(p) q = saved; *q = *p; }
static void Binding(Shape& s) { auto& [id, dims, data] = s; id = 1; }
static Holder List(Shape* s) { return Holder{s}; }
