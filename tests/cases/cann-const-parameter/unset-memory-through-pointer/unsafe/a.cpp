static int First(const char* data, int size) { return size > 0 ? data[0] : 0; }
int main(int argc, char**)
{
    char buffer[8];
    char* cursor = buffer;
    return First(cursor, argc - 1);
}
