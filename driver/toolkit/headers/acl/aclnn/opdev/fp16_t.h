// The half-precision number of the operator library, as example programs use
// it.

#ifndef CANN_TIDY_FP16_T_H
#define CANN_TIDY_FP16_T_H

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace op {

struct fp16_t {
  uint16_t val;

  fp16_t();
  template <typename Number> fp16_t(Number);
  operator float() const;
  float toFloat() const;
  double toDouble() const;
};

} // namespace op

#endif // CANN_TIDY_FP16_T_H
