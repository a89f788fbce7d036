int Exported() { return 1; }
[[maybe_unused]] static int Marked() { return 1; }
__attribute__((constructor)) static void Start() {}
static int Callback() { return 1; }
int (*registered)() = Callback;
static int Overloaded(int value) { return value; }
template <typename T> int Dependent(T value) { return Overloaded(value); }
namespace {
struct Item {};
template <typename T> int Visit(T item) { return FoundByArgument(item); }
int FoundByArgument(Item) { return 1; }
} // namespace
int Run() { return Visit(Item{}); }
