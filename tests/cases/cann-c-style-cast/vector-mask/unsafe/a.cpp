typedef long long Pair __attribute__((vector_size(16)));
Pair Less(Pair a, Pair b)
{
    auto mask = a < b;
    return static_cast<Pair>(mask);
}
