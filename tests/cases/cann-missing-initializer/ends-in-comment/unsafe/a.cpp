struct Size { int rows, columns; };
Size size = {1, {} /* rows */};
