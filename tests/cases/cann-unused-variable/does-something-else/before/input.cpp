int Attach();
thread_local int threadId = Attach();

int Run()
{
    struct Handle* first = nullptr;
    struct Handle* second = nullptr;
    int id = threadId;
    return sizeof(Handle*);
}
