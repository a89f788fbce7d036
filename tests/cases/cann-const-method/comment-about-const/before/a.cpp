void Release(int handle);
namespace {
struct File {
    // Not const on purpose: it closes the descriptor.
    void Close() { Release(handle); }
    int handle = 0;
};
}
void Use() { File().Close(); }
