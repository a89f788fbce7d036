#ifndef UNIT_TEST
namespace {
#endif
int Peek(const int* value) { return *value; }
#ifndef UNIT_TEST
}
#endif
int Run(int value) { return Peek(&value); }
