struct Length {
  double Half() const { return 1; }
  operator double() const { return 2; }
};
int Whole(Length length) {
  return (int)length
#ifdef HALF
      .Half()
#endif
      ;
}
