namespace {
struct Mark {
  explicit Mark(int);
};
Mark::Mark(int) {}
} // namespace
void Run() {
  Mark mark(1);
}
