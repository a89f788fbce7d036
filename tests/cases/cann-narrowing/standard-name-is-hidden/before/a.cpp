#include <cstdint>
namespace small {
using uint32_t = unsigned short;
struct Row { unsigned size; };
Row Make(long count) { return {count}; }
}
