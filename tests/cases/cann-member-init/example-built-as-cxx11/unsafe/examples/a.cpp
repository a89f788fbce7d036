struct Args {
    int rank = 0;
    int device = 0;
};
int main()
{
    Args args = {0, 0};
    Args copy;
    copy = args;
    return copy.rank + copy.device;
}
