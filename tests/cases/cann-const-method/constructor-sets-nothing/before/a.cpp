namespace {
struct Page {
  Page() {}
  int First(bool used) { return used ? data[0] : 0; }
  char data[64];
};
} // namespace
int Run(bool used) {
  Page page;
  return page.First(used);
}
