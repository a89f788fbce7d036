// ----------------
// Launch(stream);
// ----------------
void Launch(int stream);
// ----------------
int count = 0;
