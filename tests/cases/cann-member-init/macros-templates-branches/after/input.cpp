#define FIELD(name) int name
#ifdef POINTER_HANDLES
using Handle = void*;
#else
using Handle = int;
#endif
struct Made { FIELD(rows); };
template <typename T> struct Box { Box() : size(0) {} T value; int size; int capacity = 0; };
Box<int> box;
struct Counted {
    Counted()
    {
#ifdef COUNT
        calls = 0;
#endif
    }
    int calls;
    Handle handle{};
};
