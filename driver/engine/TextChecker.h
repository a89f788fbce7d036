// Runs the text checks on one file after another, with no parse.

#ifndef CANN_TIDY_DRIVER_ENGINE_TEXTCHECKER_H
#define CANN_TIDY_DRIVER_ENGINE_TEXTCHECKER_H

#include "checks/support/CannCheck.h"
#include "checks/support/TextCheck.h"
#include "driver/engine/FindingCollector.h"
#include "driver/project/Configuration.h"
#include "driver/project/TidyContext.h"

namespace canntidy {

struct TextResult {
  Findings Found;
  /// Why the file could not be checked; empty if it was.
  std::string Failure;
  /// The line of a conflict marker, if that is why.
  unsigned Conflict = 0;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Found, Failure, Conflict);
  }
};

class TextChecker {
public:
  explicit TextChecker(WorkerFiles &Files) : Files(Files) {}

  TextResult check(const ProjectFile &File, const Settings &Config);

private:
  WorkerFiles &Files;
  const Settings *LastConfig = nullptr;
  std::optional<TidyContext> Tidy;
  std::shared_ptr<FindingCollector> Collector =
      std::make_shared<FindingCollector>(Files);
  std::vector<std::unique_ptr<clang::tidy::cann::CannCheck>> Checks;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_TEXTCHECKER_H
