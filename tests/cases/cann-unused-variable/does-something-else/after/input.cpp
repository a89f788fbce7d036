int Attach();
thread_local int threadId = Attach();

int Run()
{
    struct Handle* first = nullptr;
    int id = threadId;
    return sizeof(Handle*);
}
