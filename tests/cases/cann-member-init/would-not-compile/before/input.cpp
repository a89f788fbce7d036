class Pool {
public:
    struct Options { int size; };
    explicit Pool(Options options = {});
};

struct Passed { int count; };
int Jump(int kind)
{
    if (kind == 0) goto inside;
    Passed passed;
    if (kind > 2) {
    inside:
        return 1;
    }
    passed.count = kind;
    return passed.count;
}

struct PerThread { int count; int flag : 1; };
__thread PerThread perThread;

struct Result { int code; };
extern "C" Result Make() { return Result(); }
