int main()
{
    int count = -2;
#include "step.h"
#include "again.h"
    return count;
}
