#ifdef LEGACY
#define SHAPE_CONST
using Count = long;
#else
#define SHAPE_CONST const
using Count = int;
#endif
struct Shape {
    int Rank() SHAPE_CONST;
    int Size() const;
};
Count g_calls;
static int RankOf(const Shape& shape) { return shape.Rank(); }
static int SizeOf(const Shape& shape)
{
    ++g_calls;
    return shape.Size();
}
static const char* Named(const int* value) { return *value ? __PRETTY_FUNCTION__ : ""; }
int Run(Shape shape, int value) { return RankOf(shape) + SizeOf(shape) + *Named(&value); }
