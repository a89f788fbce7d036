int Score(int a) {
    int r = 0;
    if (a > 6)
/* big */r += 4;
         r += 8;
    if (a > 2) /* c */r += 1;
                      r += 2;
    return r;
}
