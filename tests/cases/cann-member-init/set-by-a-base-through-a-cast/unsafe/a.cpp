struct Registered {
  Registered();
};
struct Plugin : Registered {
  Plugin() {}
  int id = 0;
};
Registered::Registered() { static_cast<Plugin *>(this)->id = 42; }
