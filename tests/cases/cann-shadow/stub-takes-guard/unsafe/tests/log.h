#ifndef LOG_H
#define LOG_H
#define LOG_ENTER() printf("enter %s\n", name)
#endif
