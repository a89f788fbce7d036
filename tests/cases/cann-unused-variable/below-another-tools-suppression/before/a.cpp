int Run(int n) {
  // cppcheck-suppress unreadVariable
  int spare = 0;
  return n;
}
