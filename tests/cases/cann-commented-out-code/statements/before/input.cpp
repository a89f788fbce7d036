// #include "old.h"
int Launch(int total, int tail);
int Run(int total)
{
    // int spare = 0;

    // The tail comes last.
    // Launch(total,
    //        0); // old order
    int tail = total % 4;

    // tail = 1;

    // if (tail > 0) {
    total += tail;
    // }
    /*
    for (int i = 0; i < total; ++i) {
        total -= i;
    }
    */
#ifdef DEVICE
    // std::vector<int> sizes{1, 2};
#endif
    return total;

    // return tail;
}

// // Large inputs.
// TEST(Run, Large)
// {
//     // Note:
//     const char* text = R"({ any
//         words at all })";

//     Run(64);
// }
