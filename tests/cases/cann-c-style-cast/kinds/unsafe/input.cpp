struct Base {};
struct Open : Base {};
struct Closed : private Base {};
struct Text { Text(int); operator const char*() const; };
enum Mode { FAST };
template <Mode M> int Pick() { return M; }
int Picked() { return Pick<FAST>(); }
void Discard(int a) { (void)a; }
Mode ToEnum(int a) { return static_cast<Mode>(a); }
Base* Up(Open* p) { return static_cast<Base*>(p); }
Open& Down(Base& b) { return static_cast<Open&>(b); }
void* ToVoid(int** p) { return static_cast<void*>(p); }
void** FromVoid(void* p) { return static_cast<void**>(p); }
int* Null() { return static_cast<int*>(0); }
Text Made() { return static_cast<Text>(1); }
const char* Converted(Text t) { return static_cast<const char*>(t); }
const int* Decayed(int (&a)[2]) { return static_cast<const int*>(a); }
char* Bytes(int* p) { return reinterpret_cast<char*>(p); }
long Address(int* p) { return static_cast<long>(reinterpret_cast<unsigned long>(p)); }
float& Pun(int& a) { return reinterpret_cast<float&>(a); }
void* Code(void (*f)()) { return reinterpret_cast<void*>(f); }
int* Writable(const int* p) { return const_cast<int*>(p); }
int& WritableReference(const int& a) { return const_cast<int&>(a); }
char* Literal() { return const_cast<char*>("a"); }
const char** Deep(char** p) { return const_cast<const char**>(p); }
void* Both(const int* p) { return (void*)p; }
Base* UpAndWritable(const Open* p) { return (Base*)p; }
Base& UpAndWritable(const Open& o) { return (Base&)o; }
Base* Private(Closed* p) { return (Base*)p; }
