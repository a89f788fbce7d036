enum class Layout { ROWS, COLUMNS };
enum class Mode { NONE, FAST };
enum Type { TYPE_FLOAT, TYPE_UNDEFINED };
struct Options {
    Layout layout;
    Mode mode;
    Type type;
};
Type Default() { return Options().type; }
