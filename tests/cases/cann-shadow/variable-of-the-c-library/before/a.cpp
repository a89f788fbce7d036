#include <atomic>
struct Parser {
    explicit Parser(int optind_) : optind_(optind_) {}
    int optind_;
};
