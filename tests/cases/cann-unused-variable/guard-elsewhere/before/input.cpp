void Tick();

struct Timer {
#ifdef PROFILE
    ~Timer() { Tick(); }
#endif
};

struct Scope {
    Timer timer;
};

void Timed()
{
    Timer timer;
    Scope scope{};
    Tick();
}
