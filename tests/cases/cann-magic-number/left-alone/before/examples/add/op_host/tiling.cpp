int Example(int a) { return a * 7; }
