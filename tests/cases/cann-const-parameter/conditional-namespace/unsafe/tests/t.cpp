int Peek(int* value);
int main() { int zero = 0; return Peek(&zero); }
