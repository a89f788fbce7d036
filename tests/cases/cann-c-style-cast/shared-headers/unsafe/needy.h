inline long Number(Handle h) { return static_cast<long>(h); }
