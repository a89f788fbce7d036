struct Value {
  Value(const Value &) : kind(1) {}
  template <class T> Value(T &&) : kind(2) {}
  int kind;
};
struct Pair {
  Value values[2];
};
static int Sum(Pair &pair) {
  int sum = 0;
  for (Value value : pair.values)
    sum += value.kind;
  return sum;
}
int Run() {
  Pair pair{{1, 2}};
  return Sum(pair);
}
