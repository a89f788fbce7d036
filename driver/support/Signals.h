#ifndef CANN_TIDY_DRIVER_SUPPORT_SIGNALS_H
#define CANN_TIDY_DRIVER_SUPPORT_SIGNALS_H

#include <array>
#include <csignal>

namespace canntidy {

/// While this object lives, Ctrl-C and similar signals are held back, so that
/// temporary files can be removed first. Child processes still die at once.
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
