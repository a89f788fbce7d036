#ifdef __cplusplus
extern "C" {
#endif
static inline long ForC(int a) { return static_cast<long>(a); }
#ifdef __cplusplus
}
#endif
