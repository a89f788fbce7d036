#include <arpa/inet.h>
template <class A, class B> using Second = B;
int Port(int port) { return htons((Second<char, short>)port); }
int Low(int port) { return (Second<char, short>)port; }
