namespace {
struct Box {
    int Padded() { auto [w, h] = dims; w += 1; return w * h; }
    int dims[2] = {1, 2};
};
}
int Use() { return Box().Padded(); }
