int first;
// NOLINTBEGIN(cann-c-style-cast)
// Helps nobody.
static int Spare() { return 1; }
int Cut(double x) { return (int)x; }
// NOLINTEND(cann-c-style-cast)
