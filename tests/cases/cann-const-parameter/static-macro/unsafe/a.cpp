#ifdef UNIT_TEST
#define STATIC
#else
#define STATIC static
#endif
struct Shape { int rank = 0; };
STATIC bool IsScalar(const Shape* shape) { return shape->rank == 0; }
bool Check(Shape shape) { return IsScalar(&shape); }
