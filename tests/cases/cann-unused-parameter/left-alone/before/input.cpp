int Declared(int value);
struct Base {
    explicit Base(int size) : size(size) {}
    Base(const Base& other) = default;
    Base& operator=(const Base& other) = delete;
    int size;
};
int Unnamed(int, int /*size*/, [[maybe_unused]] int marked, int voided)
{
    (void)voided;
    return 0;
}
auto Typed(int value) -> decltype(value) { return 0; }
void Out(int* pointer, int& reference)
{
    *pointer = 1;
    reference = 2;
}
