// Precompiled headers: found in the cache or built, and matched to sources.

#ifndef CANN_TIDY_DRIVER_ENGINE_PREFIXES_H
#define CANN_TIDY_DRIVER_ENGINE_PREFIXES_H

#include "driver/engine/Scanner.h"
#include "driver/engine/WorkerPool.h"
#include <list>

namespace canntidy {

struct Prefix {
  /// The includes to precompile.
  std::string Text;
  /// The signatures of the headers that they bring in.
  std::vector<Hash> Headers;
  size_t Cost = 0;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Text, Headers, Cost);
  }
};

struct PrecompiledPrefix : Prefix {
  const Dialect *Flags = nullptr;
  /// Whether this run has checked or built it. A failure leaves it empty.
  bool IsTried = false;
  std::optional<Cache::Entry> Compiled;

  /// Makes \p Compiler read this before its source.
  void loadInto(clang::CompilerInstance &Compiler, WorkerFiles &Files) const;
};

class Prefixes {
public:
  Prefixes(const Workspace &Files, const Cache &Store, WorkerLimits Limits,
           Strings StandardDirectories)
      : Files(Files), Store(Store), Limits(Limits),
        StandardDirectories(std::move(StandardDirectories)) {}

  struct Request {
    const Dialect *Flags;
    const Scan *Scanned;
  };

  /// The best header for each request, or null.
  Expected<std::vector<const PrecompiledPrefix *>>
  provide(ArrayRef<Request> Requests);

private:
  std::list<PrecompiledPrefix> &known(const Dialect &Flags);
  PrecompiledPrefix *bestFor(const Request &Source);
  Error prepareBest(ArrayRef<Request> Requests);
  Error prepare(ArrayRef<PrecompiledPrefix *> Wanted);
  void saveIndex(const Dialect &Flags);

  const Workspace &Files;
  const Cache &Store;
  WorkerLimits Limits;
  Strings StandardDirectories;
  std::map<const Dialect *, std::list<PrecompiledPrefix>> ByDialect;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PREFIXES_H
