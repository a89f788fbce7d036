template <typename T> struct Base { T size; };
template <typename T> struct Tiling : Base<T> {
    T rows;
    T Own(T rowsArg) { return rowsArg + this->rows; }
    T Inherited(T sizeArg)
    {
        if constexpr (sizeof(T) == 1) {
            return sizeArg + 1;
        }
        return sizeArg;
    }
    template <typename... Ts> int Pack(Ts... rowsArg) { return sizeof...(rowsArg) + (rowsArg + ...); }
};
int Use() { return Tiling<int>().Own(1) + Tiling<int>().Inherited(1) + Tiling<int>().Pack(1, 2); }
