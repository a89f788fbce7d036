long Thrice(double d) { return (long)(int)(float)d; }
long Four(double d) { return (long)(short)-(int)(float)d; }
