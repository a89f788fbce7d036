#ifdef __cplusplus
extern "C" {
#endif
static inline long ForC(int a) { return (long)a; }
#ifdef __cplusplus
}
#endif
