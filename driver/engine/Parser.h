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
  /// In the files that fixes edit, the macro arguments that become strings.
  std::map<std::string, std::vector<fixits::ByteRange>> Quoted;
  std::optional<CompileError> Failure;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Found, Warnings, Quoted, Failure);
  }
};

/// Analyses the function bodies of \p Analysed, the source and some of its
/// headers. It is parsed again without \p Precompiled after an error, and if it
/// used a name earlier than \p Order declares it.
ParseResult parse(const Compilation &Command, const Strings &Analysed,
                  const Settings &Config, const Pch *Precompiled,
                  const IncludeOrder &Order, WorkerFiles &Files);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PARSER_H
