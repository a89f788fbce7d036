// ----------------
// Launch(stream);
// ----------------
void Launch(int stream);
// ----------------
// int stream = 0;
int count = 0;
