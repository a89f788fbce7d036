// Tells C++ from prose and formulas by the shape of its tokens.

#ifndef CANN_TIDY_CHECKS_UNUSED_CODESHAPE_H
#define CANN_TIDY_CHECKS_UNUSED_CODESHAPE_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace clang::tidy::cann {

/// Least like code first.
enum class Shape : std::uint8_t {
  Prose,
  /// It may become code once the next line is added.
  Unfinished,
  /// Valid C++ that is as likely a formula or a note, such as `y = a * x;`.
  Plausible,
  Code,
};

struct Reading {
  Shape Is = Shape::Prose;
  /// How many more braces it opens than it closes.
  int Opens = 0;
};

/// \p IsKnown tells whether the code around \p Text uses a word.
Reading readAsCode(const std::string &Text,
                   llvm::function_ref<bool(StringRef)> IsKnown);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_CODESHAPE_H
