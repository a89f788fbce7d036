int a = 1;
  