template <class T>
struct Numbered {
    Numbered() { static_cast<T*>(this)->id = 7; }
};
struct Op : Numbered<Op> {
    int id;
};
