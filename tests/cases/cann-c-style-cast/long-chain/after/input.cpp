long Thrice(double d) { return static_cast<long>(static_cast<int>(static_cast<float>(d))); }
long Four(double d) { return static_cast<long>(static_cast<short>(-static_cast<int>(static_cast<float>(d)))); }
