// A scan preprocesses only a source's directives. That is far cheaper than a
// parse, and gives the parse's cache key and the headers to precompile.

#ifndef CANN_TIDY_DRIVER_ENGINE_SCANNER_H
#define CANN_TIDY_DRIVER_ENGINE_SCANNER_H

#include "driver/engine/Environment.h"
#include "driver/engine/Frontend.h"
#include "driver/engine/pch/HoistableHeaders.h"
#include "driver/engine/pch/IncludeOrder.h"

namespace canntidy {

struct Scan {
  /// Hash of the flags, every file read, and every failed include lookup.
  Hash Digest = 0;
  /// The files that are not system headers, the source first.
  Strings OwnFiles;
  /// Hash of the contents of OwnFiles alone.
  Hash OwnDigest = 0;
  /// The OwnFiles whose include guard was already defined, so that none of
  /// their code is compiled.
  Strings SkippedByGuard;
  /// The CheckInfo::Trigger words that occur in OwnFiles.
  Strings Triggers;
  SystemHeaders System;
  IncludeOrder Order;
  std::optional<CompileError> MissingHeader;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Digest, OwnFiles, OwnDigest, SkippedByGuard, Triggers, System, Order,
           MissingHeader);
  }
};

/// Computes Scan::OwnDigest; nullopt if a file cannot be read.
std::optional<Hash> digestOfFiles(const Strings &Paths, WorkerFiles &Files);

class Scanner {
public:
  Scanner(WorkerFiles &Files, const Environment &Env)
      : Files(Files), Env(Env), Directives(Files) {}

  /// Returns the cached scan if no file that it looked up has changed.
  Scan scan(const Compilation &Command);

private:
  Scan preprocess(const Compilation &Command, std::string &Inputs);

  WorkerFiles &Files;
  const Environment &Env;
  DirectiveCache Directives;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_SCANNER_H
