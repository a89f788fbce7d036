#pragma once
#ifndef ON_DONE
#define ON_DONE()
#endif
inline int Run(int n)
{
    ON_DONE();
    return n;
}
