unsigned Next();
bool Inside(unsigned axis, unsigned rank) { return axis >= 0 && axis < rank; }
bool Outside(unsigned axis, unsigned rank) { return (axis >= rank) || (0 > axis); }
bool Both(unsigned a, unsigned b) { return a < 0 || a > 8 || b < 0 || b > 8; }
bool Tight(unsigned a) { return(a < 0) || a > 8; }
bool Called() { return Next() < 0 || Next() > 8; }
