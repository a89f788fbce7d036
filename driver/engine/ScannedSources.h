// The translation units of a run: how each is compiled and what it includes.

#ifndef CANN_TIDY_DRIVER_ENGINE_SCANNEDSOURCES_H
#define CANN_TIDY_DRIVER_ENGINE_SCANNEDSOURCES_H

#include "driver/engine/Environment.h"
#include "driver/engine/Scanner.h"
#include "driver/flags/CompileFlags.h"

namespace canntidy {

struct ScannedSource {
  ProjectFile File;
  Compilation Command;
  std::optional<Scan> Scanned;
  /// Why there is no scan: bad flags, or a crash.
  std::optional<CompileError> Failure;

  bool isParsable() const { return Scanned && !Scanned->MissingHeader; }
  bool readsCodeOf(StringRef Path) const {
    return Scanned && llvm::is_contained(Scanned->OwnFiles, Path) &&
           !llvm::is_contained(Scanned->SkippedByGuard, Path);
  }
};

class ScannedSources {
public:
  ScannedSources(const Environment &Env, CompileFlags &Flags,
                 Configuration &Config)
      : Env(Env), Flags(Flags), Config(Config) {}

  /// Scans those of \p Sources that have no scan yet, and returns all in order.
  Expected<std::vector<const ScannedSource *>>
  scan(ArrayRef<ProjectFile> Sources);
  /// Drops the scans that read one of \p Changed.
  void forget(const StringSet<> &Changed);

private:
  Error add(const ProjectFile &Source);

  const Environment &Env;
  CompileFlags &Flags;
  Configuration &Config;

  ParsedFlagsCache FlagsCache;
  StringMap<ScannedSource> ByPath;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_SCANNEDSOURCES_H
