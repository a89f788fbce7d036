#include <atomic>
struct Parser {
    explicit Parser(int optindArg) : optind_(optindArg) {}
    int optind_;
};
