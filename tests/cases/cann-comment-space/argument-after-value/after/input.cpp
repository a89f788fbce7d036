int Pad(bool, int);
int padded = Pad(true /*centred*/, 0 /*width*/);
int sizes[] = {1 /* rows */, 2};
