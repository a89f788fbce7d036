int first;
// NOLINTBEGIN(cann-c-style-cast)
int Cut(double x) { return (int)x; }
// NOLINTEND(cann-c-style-cast)
