#include <arpa/inet.h>
struct Port { unsigned short value; int flags; };
unsigned short Wire() { return htons(Port{80}.value); }
void Open(Port port);
void Start() { Open({80}); }
