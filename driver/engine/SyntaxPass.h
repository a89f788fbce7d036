// Decides which parse analyses each file. A source is analysed in its own
// parse. A header is analysed once: through a source of this run that includes
// it, else through an includer elsewhere in the repository, else alone.

#ifndef CANN_TIDY_DRIVER_ENGINE_SYNTAXPASS_H
#define CANN_TIDY_DRIVER_ENGINE_SYNTAXPASS_H

#include "driver/engine/ParseJobs.h"

namespace canntidy {

class SyntaxPass {
public:
  SyntaxPass(Environment Given, CompileFlags &Flags, Configuration &Config)
      : Env(std::move(Given)), Flags(Flags), Config(Config) {}

  /// The jobs are valid until the next call. A file that no successful job
  /// analyses has a failed job of its own.
  Expected<std::vector<ParseJob>> run(ArrayRef<ProjectFile> Wanted);
  /// The repository's files that parsing \p Sources would read.
  Expected<StringSet<>> filesReadBy(ArrayRef<ProjectFile> Sources);

  void forget(const StringSet<> &Changed) { Scanned.forget(Changed); }
  size_t parses() const { return Runner.parses(); }

private:
  Expected<std::vector<ParseJob>> jobsFor(ArrayRef<ProjectFile> Sources);
  void assignHeaders(ArrayRef<ProjectFile> Headers,
                     std::vector<ParseJob> &Jobs) const;
  Expected<std::vector<ParseJob>>
  jobsThroughIncluders(ArrayRef<ProjectFile> Headers, ArrayRef<ParseJob> Done);

  Environment Env;
  CompileFlags &Flags;
  Configuration &Config;
  ScannedSources Scanned{Env, Flags, Config};
  ParseJobs Runner{Env};
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_SYNTAXPASS_H
