// Usage:
//   int blocks = Run(64);
/// Run(8);
/* Splits the work.
   Run(8); */
int Run(int total)
{
    // y = total * scale + bias;
    // return the tail if there is one;
    // do nothing;
    // if (total is odd) round up;
    // shape = {batch, rows}
    // Run(total)
    // first copy in; then compute;
    // 计算尾块;
    int tail = total % 4; // int tail = total & 3;
    const char* text = R"(
// int inside = 0;
)";
    return tail + text[0];
}
// y = broadcast(x1, x2) for reduction "none";
int Shape();
