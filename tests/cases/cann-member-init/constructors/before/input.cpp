void Clear(void*);
struct Base { void Describe(); };
class Direct : Base {
    Direct() : listed_(0) { assigned_ = 1; Reset(); Describe(); }
    explicit Direct(int n) : other_(n) {}
    Direct(const Direct& from) : unset_(from.unset_) {}
    void Reset() { reset_ = 0; }
    int listed_, assigned_, other_, reset_;
    int unset_;
};
struct Cleared { Cleared() { Clear(this); } int a; };
struct Elsewhere { Elsewhere(); int a; };
struct Helped { Helped() { Init(); } void Init(); int a; };
struct Listed { const int a; int b; };
