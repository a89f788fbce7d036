struct Registered {
  Registered();
};
struct Plugin : Registered {
  Plugin() {}
  int id;
};
Registered::Registered() { static_cast<Plugin *>(this)->id = 42; }
