namespace {
struct Mark {
  explicit Mark(int);
};
Mark::Mark(int) {}
} // namespace
void Run() {
}
