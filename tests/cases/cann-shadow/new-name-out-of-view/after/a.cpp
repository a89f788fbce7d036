#ifdef DEBUG_STATE
#include "debug.h"
#endif
struct Tiling {
    int mode_ = 0;
    void Set(int modeArg) { this->mode_ = modeArg; }
};
template <class T> struct Base { int count = 0; };
template <class T> struct Total : Base<T> {
    int count_ = 0;
    void Set(int countArg) { this->count_ = countArg; }
};
template struct Total<int>;
