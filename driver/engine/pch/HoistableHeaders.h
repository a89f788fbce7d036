// Which of a source's system headers can be read ahead of it, from a
// precompiled header, without changing what anything means.
//
// A header cannot if the repository defined a macro that it uses; if it defines
// a macro that was already tested; if it changes a macro; or if it includes
// such a header, or one of the repository's. Any other gets a signature of the
// branches that it took and the macros that it left. A precompiled header fits
// a source that has every one of its signatures. The standard library's headers
// are trusted to give the same in any order.

#ifndef CANN_TIDY_DRIVER_ENGINE_PCH_HOISTABLEHEADERS_H
#define CANN_TIDY_DRIVER_ENGINE_PCH_HOISTABLEHEADERS_H

#include "driver/engine/Directives.h"
#include "clang/Lex/Preprocessor.h"

namespace canntidy {

struct HoistableHeader {
  Hash Signature = 0;
  /// Of parsing it and the private headers that it was first to include, in
  /// bytes of the standard library.
  unsigned Cost = 0;
  /// `<vector>` or `"/path/log.h"`; empty if only its includer may include it.
  /// Interned, as thousands of sources share each.
  StringRef Spelling;

  void setSpelling(const Twine &Text);

  template <typename Archive> void serialize(Archive &Fields) {
    std::string Text = Spelling.str();
    Fields(Signature, Cost, Text);
    setSpelling(Text);
  }
};

struct SystemHeaders {
  /// In the order of their inclusion.
  std::vector<HoistableHeader> Hoistable;
  bool AllAreHoistable = true;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Hoistable, AllAreHoistable);
  }
};

/// Fills \p Result by the end of the main file.
std::unique_ptr<clang::PPCallbacks>
findHoistableHeaders(clang::Preprocessor &PP, DirectiveCache &Directives,
                     const Strings &StandardDirectories, SystemHeaders &Result);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PCH_HOISTABLEHEADERS_H
