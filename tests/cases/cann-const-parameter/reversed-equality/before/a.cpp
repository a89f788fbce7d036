struct Id { int v = 0; };
struct Name {
    bool operator==(const Id& id);
    int v = 0;
};
bool operator==(const Id& id, const Name& name);
static bool Match(const Id& id, Name& name) { return id == name; }
bool Use() { Name name; return Match(Id(), name); }
