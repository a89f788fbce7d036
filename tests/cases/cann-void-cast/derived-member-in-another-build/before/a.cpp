struct Base {
  void *data = nullptr;
};
struct Node : Base {
#ifdef TYPED
  char *data = nullptr;
#endif
};
unsigned char *Bytes(Node &node) {
  return reinterpret_cast<unsigned char *>(node.data);
}
