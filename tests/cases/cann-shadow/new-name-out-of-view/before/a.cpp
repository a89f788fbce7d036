#ifdef DEBUG_STATE
#include "debug.h"
#endif
struct Tiling {
    int mode_ = 0;
    void Set(int mode_) { this->mode_ = mode_; }
};
template <class T> struct Base { int count = 0; };
template <class T> struct Total : Base<T> {
    int count_ = 0;
    void Set(int count_) { this->count_ = count_; }
};
template struct Total<int>;
