#ifndef CANN_TIDY_DRIVER_SUPPORT_SIGNALS_H
#define CANN_TIDY_DRIVER_SUPPORT_SIGNALS_H

#include <array>
#include <csignal>

namespace canntidy {

/// Puts off the end that Ctrl-C and its like bring until this is destroyed, so
/// that temporary files are removed first. Child programs still end at once.
class SignalsDeferred {
public:
  SignalsDeferred();
  SignalsDeferred(const SignalsDeferred &) = delete;
  SignalsDeferred &operator=(const SignalsDeferred &) = delete;
  ~SignalsDeferred();

  static bool anyArrived();

private:
  static constexpr std::array Signals{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
  std::array<void (*)(int), Signals.size()> Before{};
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_SIGNALS_H
