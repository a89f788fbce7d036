template <class T> struct Check {
    static_assert(sizeof(T) == 8, "wire size");
    static constexpr bool OK = true;
};
constexpr bool Ordered(int a, int b) { return a < b ? true : throw "unordered"; }
