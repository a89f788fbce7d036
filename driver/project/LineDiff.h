#ifndef CANN_TIDY_DRIVER_PROJECT_LINEDIFF_H
#define CANN_TIDY_DRIVER_PROJECT_LINEDIFF_H

#include "driver/support/Base.h"

namespace canntidy {

/// The lines [first, second) of a new text, counted from zero. An empty range
/// marks where old lines were deleted.
using LineRange = std::pair<size_t, size_t>;

struct TextPair {
  std::string Old;
  std::string New;
};

/// For each pair, the lines of the new text that the old one lacks, in order.
/// LF and CR LF count alike.
Expected<std::vector<std::vector<LineRange>>>
diffLines(ArrayRef<TextPair> Pairs);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_LINEDIFF_H
