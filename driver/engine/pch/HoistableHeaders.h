// A precompiled header (PCH) is read before the source's first line, so it
// moves ("hoists") system headers above the code that precedes their #include.
// This finds the headers for which that changes nothing. A header is not
// hoistable if it
// - mentions a macro that the repository has already defined or undefined,
// - defines a macro that was already tested, as by `#ifdef`,
// - redefines or undefines another file's macro, or
// - includes an unhoistable header or one of the repository's.
//
// A hoistable header gets a signature: a hash of its path, the preprocessor
// branches it skipped and its macros' final values. A source can use a PCH if
// it has all the PCH's signatures. Standard headers are assumed to mean the
// same in any order.

#ifndef CANN_TIDY_DRIVER_ENGINE_PCH_HOISTABLEHEADERS_H
#define CANN_TIDY_DRIVER_ENGINE_PCH_HOISTABLEHEADERS_H

#include "driver/engine/Directives.h"
#include "clang/Lex/Preprocessor.h"

namespace canntidy {

struct HoistableHeader {
  Hash Signature = 0;
  /// The cost of parsing it and the private headers that it was first to
  /// include. One byte of the standard library costs 1.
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
