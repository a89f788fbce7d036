struct Base { int id; int Id() const; static int Count(); };
struct Shape : Base { int dims[4]; int* data; int Rank() const; };
void Look(const Shape&);
void Peek(const void*);
static int Value(int* p) { return p ? *p + p[1] : 0; }
static int Member(Shape* s) { return s->dims[0] + (*s).Rank() + s->Id() + s->Count() + *s->data; }
static Shape Copy(Shape& s) { Look(s); Peek(&s.dims); return s; }
static long Walk(unsigned char* p, unsigned char* end) { long n = end - p; for (; p != end; p++) { n += *p; } return n; }
static int Array(int a[], int (&b)[2]) { int n = a[0]; for (int x : b) { n += x; } return n; }
static const int* Either(bool first, int* a, int* b) { return first ? a : b; }
static int Captured(Shape* s, Shape& t) { return [=, &t] { return s->id + t.id; }(); }
static int Opaque(void* raw) { return *static_cast<const int*>(raw); }
static int Declared(struct Shape *const);
static int Declared(struct Shape *const s) { return sizeof(*s); }
