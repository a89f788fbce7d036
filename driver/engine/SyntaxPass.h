// Decides which parse answers for which file. Each source answers for itself.
// A header is analysed once: through a source of this run that includes it,
// else through one elsewhere in the repository, else alone.

#ifndef CANN_TIDY_DRIVER_ENGINE_SYNTAXPASS_H
#define CANN_TIDY_DRIVER_ENGINE_SYNTAXPASS_H

#include "driver/engine/ParseJobs.h"

namespace canntidy {

class SyntaxPass {
public:
  SyntaxPass(Environment Given, CompileFlags &Flags, Configuration &Config)
      : Env(std::move(Given)), Flags(Flags), Config(Config) {}

  /// The jobs, valid until the next call. A file that none of them answers for
  /// without a failure was not analysed, and has a failed job for itself.
  Expected<std::vector<ParseJob>> run(ArrayRef<ProjectFile> Wanted);
  /// The repository's files that parsing \p Sources would read.
  Expected<StringSet<>> filesReadBy(ArrayRef<ProjectFile> Sources);

  void forget(const StringSet<> &Changed) { Scanned.forget(Changed); }
  size_t parses() const { return Runner.parses(); }

private:
  using Headers = std::vector<ProjectFile>;

  Expected<std::vector<ParseJob>> jobsFor(ArrayRef<ProjectFile> Sources);
  void assignHeaders(const Headers &Wanted, std::vector<ParseJob> &Jobs) const;
  Expected<std::vector<ParseJob>> jobsThroughIncluders(const Headers &Orphans,
                                                       ArrayRef<ParseJob> Done);

  Environment Env;
  CompileFlags &Flags;
  Configuration &Config;
  ScannedSources Scanned{Env, Flags, Config};
  ParseJobs Runner{Env};
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_SYNTAXPASS_H
