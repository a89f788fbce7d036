enum class Mode { FAST };
struct Text { Text(); };
struct Plain {
    int rows, columns;
    bool isSplit; // Comment.
    float scale;
    double epsilon;
    const char* name;
    Mode mode;
    long dims[4];
    void (*callback)(int);
    int aligned __attribute__((aligned(8)));
    int set = 1;
    int bits : 4;
    Text text;
};
