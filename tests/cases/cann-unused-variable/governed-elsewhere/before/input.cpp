void Next();

void AfterElse()
{
    int state = 0;
#ifdef FAST
    if (FAST) {
        Next();
    } else
#endif
        state = 1;
    Next();
}

void AfterPragma()
{
    int hits = 0;
#pragma omp atomic
    hits++;
    Next();
}

void AfterWholeStatement()
{
#ifdef FAST
    if (FAST) {
        Next();
    }
#endif
    int spare = 0;
    Next();
}
