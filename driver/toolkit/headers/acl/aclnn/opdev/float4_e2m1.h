// The four-bit number of the operator library, as example programs use it.

#ifndef CANN_TIDY_FLOAT4_E2M1_H
#define CANN_TIDY_FLOAT4_E2M1_H

#include <cstdint>
#include <limits>
#include <ostream>

namespace op {

struct Float4E2M1 {
  uint8_t value;

  Float4E2M1();
  Float4E2M1(float);
  operator float() const;
};

} // namespace op

#endif // CANN_TIDY_FLOAT4_E2M1_H
