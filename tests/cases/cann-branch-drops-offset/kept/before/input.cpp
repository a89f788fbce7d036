void Load(int start, int count);
constexpr int START = 0;
void Kept(bool split, int start, int count)
{
    if (split) {
        for (int i = 0; i < count; ++i) { Load(start + i, 1); }
    } else {
        Load(start, count);
    }
    if (start == 0) {
        for (int i = 0; i < count; ++i) { Load(i, 1); }
    } else {
        Load(start, count);
    }
    if (split) {
        for (int i = 0; i < count; ++i) { Load(i, 1); }
    } else {
        for (int j = 0; j < count; j += 2) { Load(j, 2); }
    }
    if (split) {
        for (int i = 0; i < count; ++i) { Load(i, 1); }
    } else {
        Load(START, count);
    }
    if (split) {
        for (int i = 1; i < count; ++i) { Load(i, 1); }
    } else {
        Load(start, count);
    }
    if (split) {
        for (int i = 0; i < count; ++i) { Load(i, 1); }
    } else {
        for (int i = 0; i < start; ++i) { Load(i, 1); }
        Load(start, count);
    }
}
