#ifndef CANN_TIDY_DRIVER_SUPPORT_PROGRESS_H
#define CANN_TIDY_DRIVER_SUPPORT_PROGRESS_H

#include "driver/support/Base.h"
#include <chrono>

namespace canntidy {

/// A bar on standard error, if that is a terminal and the work takes a while.
class Progress {
public:
  Progress(StringRef Activity, size_t Total);
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress();

  void advance();

private:
  StringRef Activity;
  size_t Total;
  size_t Done = 0;
  bool OnTerminal;
  bool IsShown = false;
  std::chrono::steady_clock::time_point LastDrawn;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_PROGRESS_H
