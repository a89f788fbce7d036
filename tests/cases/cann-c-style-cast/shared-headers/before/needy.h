inline long Number(Handle h) { return (long)h; }
