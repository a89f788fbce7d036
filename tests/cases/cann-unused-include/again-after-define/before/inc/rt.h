#pragma once
inline int Cores() { return 8; }
