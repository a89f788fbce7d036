#pragma once
#define LOG(s) puts(s)
