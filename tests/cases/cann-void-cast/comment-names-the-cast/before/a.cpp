int* Data(void* pool)
{
    // reinterpret_cast is needed as the pool is untyped
    return reinterpret_cast<int*>(pool);
}
