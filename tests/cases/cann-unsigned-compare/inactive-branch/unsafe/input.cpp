#ifdef SIGNED_AXES
using Axis = int;
#else
using Axis = unsigned;
#endif
bool Outside(Axis axis) { return axis > 8; }
