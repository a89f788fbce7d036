struct Range {
  int begin;
  int end;
};
#ifdef WHOLE
Range First();
#else
int First();
#endif
Range Make() {
  Range range = {First()};
  return range;
}
