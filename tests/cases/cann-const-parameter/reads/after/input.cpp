struct Base { int id; int Id() const; static int Count(); };
struct Shape : Base { int dims[4]; int* data; int Rank() const; };
void Look(const Shape&);
void Peek(const void*);
static int Value(const int* p) { return p ? *p + p[1] : 0; }
static int Member(const Shape* s) { return s->dims[0] + (*s).Rank() + s->Id() + s->Count() + *s->data; }
static Shape Copy(const Shape& s) { Look(s); Peek(&s.dims); return s; }
static long Walk(const unsigned char* p, const unsigned char* end) { long n = end - p; for (; p != end; p++) { n += *p; } return n; }
static int Array(const int a[], const int (&b)[2]) { int n = a[0]; for (int x : b) { n += x; } return n; }
static const int* Either(bool first, const int* a, const int* b) { return first ? a : b; }
static int Captured(const Shape* s, const Shape& t) { return [=, &t] { return s->id + t.id; }(); }
static int Opaque(const void* raw) { return *static_cast<const int*>(raw); }
static int Declared(const struct Shape *const);
static int Declared(const struct Shape *const s) { return sizeof(*s); }
