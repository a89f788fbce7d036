#ifndef KEPT_H
#define KEPT_H
#endif
