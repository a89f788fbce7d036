int Score(int a) {
    int r = 0;
    if (a > 6)
/* big */r += 4;
         r += 8;
    return r;
}
