#ifdef SIGNED_IDS
using Id = int;
#else
using Id = unsigned;
#endif
struct Record {
  Id id;
};
bool IsBad(Record record) {
  auto [id] = record;
  return id < 0 || id > 100;
}
