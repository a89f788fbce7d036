// Runs the text checks on one file after another, with no parse.

#ifndef CANN_TIDY_DRIVER_ENGINE_TEXTCHECKER_H
#define CANN_TIDY_DRIVER_ENGINE_TEXTCHECKER_H

#include "checks/support/TextCheck.h"
#include "driver/engine/TidySession.h"

namespace canntidy {

struct TextResult {
  Findings Found;
  /// Why the file could not be checked; empty if it was.
  std::string Failure;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Found, Failure);
  }
};

class TextChecker {
public:
  explicit TextChecker(WorkerFiles &Files) : Files(Files) {}

  TextResult check(const ProjectFile &File, const Settings &Config);

private:
  void prepare(const Settings &Config);

  WorkerFiles &Files;
  const Settings *Prepared = nullptr;
  unsigned FilesInSession = 0;
  std::optional<TidySession> Session;
  std::vector<std::unique_ptr<clang::tidy::ClangTidyCheck>> Checks;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_TEXTCHECKER_H
