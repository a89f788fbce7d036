int* Touching(void* p) { return(int*)p; }
long Spaced(int a) { return ( long ) a; }
long Commented(int a) { return (long /* wide */) /* narrow */ a; }
long Broken(int a)
{
    return (long) // why
        a;
}
