#ifndef TABLE_H
#define TABLE_H
static const char* TABLE_NAME = "table";
inline int Rows()
{
    return 2;
}
#endif
