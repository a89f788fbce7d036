// Precompiled headers: found in the cache or built, and matched to sources.

#ifndef CANN_TIDY_DRIVER_ENGINE_PCH_PCHSTORE_H
#define CANN_TIDY_DRIVER_ENGINE_PCH_PCHSTORE_H

#include "driver/engine/Environment.h"
#include "driver/engine/Scanner.h"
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
  /// Whether this run has checked or built it. A failure leaves it empty.
  bool IsTried = false;
  std::optional<Cache::Entry> Compiled;

  /// Makes \p Compiler read this before its source.
  void loadInto(clang::CompilerInstance &Compiler, WorkerFiles &Files) const;
};

class PchStore {
public:
  explicit PchStore(const Environment &Env) : Env(Env) {}

  struct Request {
    const ParsedFlags *Flags;
    const Scan *Scanned;
  };

  /// The best header for each request, or null.
  Expected<std::vector<const Pch *>> provide(ArrayRef<Request> Requests);

private:
  std::list<Pch> &known(const ParsedFlags &Flags);
  Pch *bestFor(const Request &Source);
  Error prepareBest(ArrayRef<Request> Requests);
  Error prepare(ArrayRef<Pch *> Wanted);
  void saveIndex(const ParsedFlags &Flags);

  const Environment &Env;
  std::map<const ParsedFlags *, std::list<Pch>> ByFlags;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PCH_PCHSTORE_H
