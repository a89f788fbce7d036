#include "driver/support/Progress.h"
#include "llvm/Support/Process.h"

namespace canntidy {

constexpr llvm::StringLiteral ClearLine = "\r\x1b[K";

Progress::Progress(StringRef Activity, size_t Total)
    : Activity(Activity), Total(Total),
      OnTerminal(llvm::sys::Process::StandardErrIsDisplayed()),
      LastDrawn(std::chrono::steady_clock::now()) {}

Progress::~Progress() {
  if (IsShown)
    llvm::errs() << ClearLine;
}

void Progress::advance() {
  constexpr size_t Width = 30;
  constexpr std::chrono::milliseconds Interval{100};
  ++Done;
  const auto Now = std::chrono::steady_clock::now();
  if (!OnTerminal || Now - LastDrawn < Interval)
    return;
  LastDrawn = Now;
  IsShown = true;
  const size_t Filled = Width * Done / Total;
  llvm::errs() << (ClearLine + Activity + " [" + std::string(Filled, '=') +
                   std::string(Width - Filled, ' ') + "] " + Twine(Done) + "/" +
                   Twine(Total))
                      .str();
}

} // namespace canntidy
