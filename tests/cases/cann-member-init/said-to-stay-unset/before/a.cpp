struct Slot {
    Slot() {} // NOLINT(cppcoreguidelines-pro-type-member-init)
    int value;
};
