int* Touching(void* p) { return static_cast<int*>(p); }
long Spaced(int a) { return static_cast<long>(a); }
long Commented(int a) { return static_cast<long /* wide */>( /* narrow */ a); }
long Broken(int a)
{
    return static_cast<long>( // why
        a);
}
