struct Args {
    int rank;
    int device;
};
int main()
{
    Args args = {0, 0};
    Args copy;
    copy = args;
    return copy.rank + copy.device;
}
