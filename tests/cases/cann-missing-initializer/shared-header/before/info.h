#pragma once
struct Own { int a; int b; };
inline int Build() { return Own{1}.a + Outer{1}.a; }
