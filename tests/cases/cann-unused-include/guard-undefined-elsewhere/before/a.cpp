int main()
{
    int count = -2;
#include "step.h"
#include "again.h"
#include "step.h"
    return count;
}
