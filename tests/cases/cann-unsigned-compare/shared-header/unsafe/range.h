#pragma once
inline bool Outside(Axis axis) { return axis > 8; }
inline bool Beyond(unsigned axis) { return axis > 8; }
