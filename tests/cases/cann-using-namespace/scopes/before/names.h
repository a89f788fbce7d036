#pragma once
namespace ge {}
using namespace ge;
extern "C" {
using namespace ge;
}
namespace {
using namespace ge;
}
namespace ops {
using namespace ge;
}
inline void Local() { using namespace ge; }
#define USE_GE using namespace ge;
