#pragma once
#undef LOG
#define LOG(s) puts("mod " s)
