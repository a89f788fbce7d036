#include "driver/support/Signals.h"
#include "llvm/ADT/STLExtras.h"

namespace canntidy {

static volatile std::sig_atomic_t Arrived = 0;

SignalsDeferred::SignalsDeferred() {
  for (const auto [Signal, Handler] : llvm::zip_equal(Signals, Before)) {
    Handler = std::signal(Signal, [](int Caught) { Arrived = Caught; });
    // A signal that was ignored, as under nohup, stays ignored.
    if (Handler == SIG_IGN)
      std::signal(Signal, SIG_IGN);
  }
}

SignalsDeferred::~SignalsDeferred() {
  for (const auto [Signal, Handler] : llvm::zip_equal(Signals, Before))
    std::signal(Signal, Handler);
  if (anyArrived())
    std::raise(Arrived);
}

bool SignalsDeferred::anyArrived() { return Arrived != 0; }

} // namespace canntidy
