#ifndef FLAGS_H
#define FLAGS_H
#define WIDE 1
#endif
