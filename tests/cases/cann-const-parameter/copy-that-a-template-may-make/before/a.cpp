struct Option {
  Option() : kind(0) {}
  Option(const Option &) : kind(1) {}
  template <class T> explicit Option(T &&) : kind(2) {}
  int kind;
};
static int Kind(Option &option, bool given) { return (given ? option : Option()).kind; }
int Run() {
  Option option;
  return Kind(option, true);
}
