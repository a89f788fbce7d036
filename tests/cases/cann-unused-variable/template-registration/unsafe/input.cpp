bool Register();

template <class T>
struct Registry {
    static bool done;
    static constexpr int SIZE = sizeof(T);
};
template <class T>
bool Registry<T>::done = Register();

static const bool INT_DONE = Registry<int>::done;
static constexpr bool* CHAR_DONE = &Registry<char>::done;

void Load()
{
    Register();
}
