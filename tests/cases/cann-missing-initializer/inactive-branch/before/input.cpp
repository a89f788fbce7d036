struct Info {
    int cores;
#ifndef LEAN
    int spare;
#endif
};
Info info = {1};
