#ifndef LOG_H
#define LOG_H
#define LOG_ENTER() puts("enter")
#endif
