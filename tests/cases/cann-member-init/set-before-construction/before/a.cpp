#include <memory>
struct Setter {
  explicit Setter(int &target) { target = 4; }
};
struct Store {
  Store() {}
  int depth;
};
struct Early : Setter, Store {
  Early() : Setter(depth) {}
};
struct Record {
  Record() {}
  int sequence;
};
void Adopt(Record *memory) { std::uninitialized_default_construct_n(memory, 1); }
