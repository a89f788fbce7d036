struct KernelParams { int rows; };
