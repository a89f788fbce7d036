struct Padded {
    long wide = 0;
    char narrow = 0;
};

struct Packed {
    [[no_unique_address]] Padded first;
    char second = 0;
};

unsigned long Size() { return sizeof(Packed); }
