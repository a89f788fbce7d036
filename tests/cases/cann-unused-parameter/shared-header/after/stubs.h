#ifndef STUBS_H
#define STUBS_H
inline int Stub([[maybe_unused]] int value) { return 0; }
extern "C" {
inline int PlainC(int value) { return 0; }
}
#endif
