// Parses one source and runs the syntax checks on it.

#ifndef CANN_TIDY_DRIVER_ENGINE_PARSER_H
#define CANN_TIDY_DRIVER_ENGINE_PARSER_H

#include "driver/engine/pch/PchStore.h"
#include "driver/model/Finding.h"
#include "driver/project/Configuration.h"

namespace canntidy {

struct ParseResult {
  Findings Found;
  /// Every compiler warning in the repository's files, reported or not, so that
  /// a fix can be shown to add none.
  std::vector<FindingNote> Warnings;
  /// For each file that a fix edits, the macro arguments that become strings.
  std::map<std::string, std::vector<fixits::ByteRange>> Quoted;
  std::optional<CompileError> Failure;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Found, Warnings, Quoted, Failure);
  }
};

/// \p Analysed are the files whose function bodies are checked. After an error,
/// or a use of a name above its #include (see IncludeOrder.h), the source is
/// parsed again without \p Precompiled.
ParseResult parse(const Compilation &Command, const Strings &Analysed,
                  const Settings &Config, const Pch *Precompiled,
                  const IncludeOrder &Order, WorkerFiles &Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PARSER_H
