#if 0
#include <a//b.h>
#error see https://example.invalid
#endif
///@{
int Size(int /*rows*/, char* /*name*/ = nullptr);
///@}
int sizes[] = {// first
    1};
