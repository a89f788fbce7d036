int Test(int a) { return a * 7; }
