// Gives each source the precompiled header (PCH) that saves it most: one that
// the cache lists for its flags, or a new one that planPchs() advises.

#ifndef CANN_TIDY_DRIVER_ENGINE_PCH_PCHSTORE_H
#define CANN_TIDY_DRIVER_ENGINE_PCH_PCHSTORE_H

#include "driver/engine/ScannedSources.h"
#include <list>

namespace canntidy {

struct PchSummary {
  /// The includes to precompile.
  std::string Text;
  /// The signatures of the headers that they bring in.
  std::vector<Hash> Headers;
  size_t Cost = 0;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Text, Headers, Cost);
  }
};

struct Pch : PchSummary {
  const ParsedFlags *Flags = nullptr;
  /// Whether this run has loaded or built it. Compiled is empty if that failed.
  bool IsTried = false;
  std::optional<Cache::Entry> Compiled;

  /// Makes \p Compiler read this before its source.
  void loadInto(clang::CompilerInstance &Compiler, WorkerFiles &Files) const;
};

class PchStore {
public:
  explicit PchStore(const Environment &Env) : Env(Env) {}

  /// The best PCH for each source, or null. Each must have a scan.
  Expected<std::vector<const Pch *>>
  provide(ArrayRef<const ScannedSource *> Sources);

private:
  std::list<Pch> &known(const ParsedFlags &Flags);
  Pch *bestFor(const ScannedSource &Source);
  Error prepareBest(ArrayRef<const ScannedSource *> Sources);
  Error prepare(ArrayRef<Pch *> Wanted);
  void saveIndex(const ParsedFlags &Flags);

  const Environment &Env;
  std::map<const ParsedFlags *, std::list<Pch>> ByFlags;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PCH_PCHSTORE_H
