// Preprocesses only a source's directives, which is enough to learn all that
// its parse depends on at a small part of the cost.

#ifndef CANN_TIDY_DRIVER_ENGINE_SCANNER_H
#define CANN_TIDY_DRIVER_ENGINE_SCANNER_H

#include "driver/engine/Environment.h"
#include "driver/engine/Frontend.h"
#include "driver/engine/pch/HoistableHeaders.h"
#include "driver/engine/pch/IncludeOrder.h"

namespace canntidy {

struct Scan {
  /// Of the flags, every file read, and every include looked for in vain.
  Hash Digest = 0;
  /// The files that are not system headers, the source first.
  Strings OwnFiles;
  /// Of their bytes alone.
  Hash OwnDigest = 0;
  /// Those whose include guard another file had taken, so that none of their
  /// code is read.
  Strings SkippedByGuard;
  /// The checks' trigger words that those files hold.
  Strings Triggers;
  SystemHeaders System;
  IncludeOrder Order;
  std::optional<CompileError> MissingHeader;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Digest, OwnFiles, OwnDigest, SkippedByGuard, Triggers, System, Order,
           MissingHeader);
  }
};

/// What Scan::OwnDigest is now; nothing if a file cannot be read.
std::optional<Hash> digestOfFiles(const Strings &Paths, WorkerFiles &Files);

class Scanner {
public:
  Scanner(WorkerFiles &Files, const Environment &Env)
      : Files(Files), Env(Env), Directives(Files) {}

  /// Takes the cached scan if all that it looked at is unchanged.
  Scan scan(const Compilation &Command);

private:
  Scan preprocess(const Compilation &Command, std::vector<Input> &Inputs);

  WorkerFiles &Files;
  const Environment &Env;
  DirectiveCache Directives;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_SCANNER_H
