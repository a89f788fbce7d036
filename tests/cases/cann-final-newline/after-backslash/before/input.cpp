int a = 1;
// path\