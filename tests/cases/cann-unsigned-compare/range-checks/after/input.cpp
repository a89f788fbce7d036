unsigned Next();
bool Inside(unsigned axis, unsigned rank) { return axis < rank; }
bool Outside(unsigned axis, unsigned rank) { return (axis >= rank); }
bool Both(unsigned a, unsigned b) { return a > 8 || b > 8; }
bool Tight(unsigned a) { return a > 8; }
bool Called() { return Next() < 0 || Next() > 8; }
