#include <new>

namespace {
class View {
public:
    View() {}
    int length = 0;
};

class Frame {
public:
    Frame() {}
    View view;
};

class Counter {
public:
    Counter() {}
    int count = 0;
};
}

int Length(void* received) { return (new (received) Frame)->view.length; }

int Count() { return (new (std::nothrow) Counter)->count; }
