long Thrice(double d) { return static_cast<long>(static_cast<int>((float)d)); }
long Four(double d) { return static_cast<long>((short)-static_cast<int>((float)d)); }
