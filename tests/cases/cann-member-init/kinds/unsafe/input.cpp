enum class Mode { FAST };
struct Text { Text(); };
struct Plain {
    int rows = 0, columns = 0;
    bool isSplit = false; // Comment.
    float scale = 0.0f;
    double epsilon = 0.0;
    const char* name = nullptr;
    Mode mode = {};
    long dims[4] = {};
    void (*callback)(int) = nullptr;
    int aligned __attribute__((aligned(8)));
    int set = 1;
    int bits : 4;
    Text text;
};
