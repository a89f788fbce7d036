struct Box { int size; int* data; int Get() const; };
long Sum(int a, int b) { return static_cast<long>(a) + b; }
long Group(int a, int b) { return static_cast<long>(a + b) * 2; }
long Postfix(Box* box) { return static_cast<long>(box->data[0]++) - static_cast<long>(box->Get()); }
long Prefix(int* p) { return -static_cast<long>(-*p); }
long Member(Box box) { return static_cast<long>((box).size); }
long Twice(double d) { return static_cast<long>(static_cast<int>(d)); }
long Through(void* raw) { return static_cast<long>(*static_cast<int*>(raw)); }
long Inside(double d) { return static_cast<long>(static_cast<int>(d)); }
unsigned Size() { return static_cast<unsigned>(sizeof(Box)); }
struct Count { Count(int, int = 0); operator long() const; };
Count Made(double d) { return static_cast<Count>(static_cast<int>(d)); }
long Converted(int a) { return static_cast<long>(static_cast<Count>(a)); }
long Negated(int a) { return static_cast<long>(-static_cast<Count>(a)); }
