struct Pair { int first; int second; };
struct Tiling {
    int cores_;
    int Plan(int size)
    {
        int cores_ = size;
        int ret = cores_;
        for (int size = 0; size < 2; ++size) {
            int ret = size;
            {
                int ret = 1;
                size += ret;
            }
            size += ret;
        }
        if (auto [ret, other] = Pair{1, 2}; ret > other) {
            return ret;
        }
        return ret + size;
    }
};
