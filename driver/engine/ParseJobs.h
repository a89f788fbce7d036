// Parsing is slow, so a job is skipped if no check can fire in it, and
// otherwise reuses a result from this run or the cache. Workers parse the rest.

#ifndef CANN_TIDY_DRIVER_ENGINE_PARSEJOBS_H
#define CANN_TIDY_DRIVER_ENGINE_PARSEJOBS_H

#include "driver/engine/Parser.h"
#include "driver/engine/ScannedSources.h"

namespace canntidy {

struct ParseJob {
  const ScannedSource *Source;
  const Settings *Config;
  /// The files that this job analyses: the source, some of its headers, or
  /// both.
  Strings Analysed;
  /// Null until the job has run, and afterwards if it needed no parse.
  const ParseResult *Result = nullptr;

  const CompileError *failure() const;
  /// False if the source is parsed only for the sake of its headers.
  bool analysesSource() const { return Analysed.front() == Source->File.Path; }
};

class ParseJobs {
public:
  explicit ParseJobs(const Environment &Env) : Env(Env), Precompiled(Env) {}

  Error run(llvm::MutableArrayRef<ParseJob> Jobs);
  /// How many parses this run has made.
  size_t parses() const { return Parses; }

private:
  bool cannotFire(const ParseJob &Job) const;
  Error parseAll(ArrayRef<ParseJob *> Jobs);

  const Environment &Env;
  PchStore Precompiled;
  std::map<Hash, ParseResult> Results;
  size_t Parses = 0;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PARSEJOBS_H
