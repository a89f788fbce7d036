#ifndef SPARE_H
#define SPARE_H
int Spare();
#endif
