struct Base {};
struct Open : Base {};
struct Closed : private Base {};
struct Text { Text(int); operator const char*() const; };
enum Mode { FAST };
template <Mode M> int Pick() { return M; }
int Picked() { return Pick<FAST>(); }
void Discard(int a) { (void)a; }
Mode ToEnum(int a) { return (Mode)a; }
Base* Up(Open* p) { return (Base*)p; }
Open& Down(Base& b) { return (Open&)b; }
void* ToVoid(int** p) { return (void*)p; }
void** FromVoid(void* p) { return (void**)p; }
int* Null() { return (int*)0; }
Text Made() { return (Text)1; }
const char* Converted(Text t) { return (const char*)t; }
const int* Decayed(int (&a)[2]) { return (const int*)a; }
char* Bytes(int* p) { return (char*)p; }
long Address(int* p) { return (long)(unsigned long)p; }
float& Pun(int& a) { return (float&)a; }
void* Code(void (*f)()) { return (void*)f; }
int* Writable(const int* p) { return (int*)p; }
int& WritableReference(const int& a) { return (int&)a; }
char* Literal() { return (char*)"a"; }
const char** Deep(char** p) { return (const char**)p; }
void* Both(const int* p) { return (void*)p; }
Base* UpAndWritable(const Open* p) { return (Base*)p; }
Base& UpAndWritable(const Open& o) { return (Base&)o; }
Base* Private(Closed* p) { return (Base*)p; }
