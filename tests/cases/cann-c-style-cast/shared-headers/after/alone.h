inline long Wide(int a) { return static_cast<long>(a); }
