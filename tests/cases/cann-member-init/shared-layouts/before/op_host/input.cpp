#include "../op_kernel/params.h"
struct AddTilingData { int rows; };
typedef struct { int rows; } Unnamed;
extern "C" {
struct ForC { int rows; };
}
