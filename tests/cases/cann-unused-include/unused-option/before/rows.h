#ifndef ROWS_H
#define ROWS_H
int Rows();
#endif
