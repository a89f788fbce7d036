int Attach();
thread_local int threadId = Attach();

int Run()
{
    struct Handle* first = nullptr;
    return sizeof(Handle*);
}
