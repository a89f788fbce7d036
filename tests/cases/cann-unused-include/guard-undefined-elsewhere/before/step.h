#ifndef STEP_H
#define STEP_H
++count;
#endif
