struct Padded {
    long wide;
    char narrow;
};

struct Packed {
    [[no_unique_address]] Padded first;
    char second = 0;
};

unsigned long Size() { return sizeof(Packed); }
