#include <new>

namespace {
class View {
public:
    View() {}
    int length;
};

class Frame {
public:
    Frame() {}
    View view;
};

class Counter {
public:
    Counter() {}
    int count;
};
}

int Length(void* received) { return (new (received) Frame)->view.length; }

int Count() { return (new (std::nothrow) Counter)->count; }
