template <typename T> struct Base { T size; };
template <typename T> struct Tiling : Base<T> {
    T rows;
    T Own(T rows) { return rows + this->rows; }
    T Inherited(T size)
    {
        if constexpr (sizeof(T) == 1) {
            return size + 1;
        }
        return size;
    }
    template <typename... Ts> int Pack(Ts... rows) { return sizeof...(rows) + (rows + ...); }
};
int Use() { return Tiling<int>().Own(1) + Tiling<int>().Inherited(1) + Tiling<int>().Pack(1, 2); }
