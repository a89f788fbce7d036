static inline int Version(int flags) { return 1; }

#ifdef __cplusplus
namespace api {
inline int Level([[maybe_unused]] int flags) { return 2; }
}
#endif
