struct Box { int size; int* data; int Get() const; };
long Sum(int a, int b) { return (long)a + b; }
long Group(int a, int b) { return (long)(a + b) * 2; }
long Postfix(Box* box) { return (long)box->data[0]++ - (long)box->Get(); }
long Prefix(int* p) { return -(long)-*p; }
long Member(Box box) { return (long)(box).size; }
long Twice(double d) { return (long)(int)d; }
long Through(void* raw) { return (long)*(int*)raw; }
long Inside(double d) { return (long)((int)d); }
unsigned Size() { return (unsigned)sizeof(Box); }
struct Count { Count(int, int = 0); operator long() const; };
Count Made(double d) { return (Count)(int)d; }
long Converted(int a) { return (long)(Count)a; }
long Negated(int a) { return (long)-(Count)a; }
