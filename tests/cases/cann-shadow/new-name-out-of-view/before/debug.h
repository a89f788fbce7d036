inline int mode = 1;
