struct Context { int id; void Reset(); };
struct Owner { Context* operator->() const; };
struct Base { virtual int Run() { return 1; } virtual int Near() const; };
struct Tile : Base {
    void Set() { rows = 1; }
    void Indirect() { Set(); }
    void Unknown() { Elsewhere(); }
    void Elsewhere();
    int& Rows() { return rows; }
    Tile* Self() { return this; }
    void Pointer() { context->id = 1; }
    void Call() { context->Reset(); }
    void Smart() { owner->Reset(); }
    void Reference() { shared = 1; }
    void Lambda() { [&] { ++rows; }(); }
    void Generic() { [this](auto x) { Take(x); }(1); }
    void Take(int x) { rows = x; }
    void Take(long x) { rows = x; }
    int Run() override { return rows; }
    int Near() { return rows; }
    int Twin() { return rows; }
    int Twin() const { return -rows; }
    int Callback() { return rows; }
    void Placeholder() {}
    int rows;
    int& shared;
    Context* context;
    Owner owner;
};
int (Tile::*callback)() = &Tile::Callback;
