struct Pair { int first; int second; };
struct Tiling {
    int cores_;
    int Plan(int size)
    {
        int cores = size;
        int ret = cores;
        for (int sizeInner = 0; sizeInner < 2; ++sizeInner) {
            int retInner = sizeInner;
            {
                int retInner2 = 1;
                sizeInner += retInner2;
            }
            sizeInner += retInner;
        }
        if (auto [retInner, other] = Pair{1, 2}; retInner > other) {
            return retInner;
        }
        return ret + size;
    }
};
