// TEST(Add, Parked) {
//     Launch(0);
// }
