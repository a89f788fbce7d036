// Most comments that lex as C++ are prose or formulas. This tells them from
// commented-out code by heuristics on their tokens, without a parse.

#ifndef CANN_TIDY_CHECKS_UNUSED_CODESHAPE_H
#define CANN_TIDY_CHECKS_UNUSED_CODESHAPE_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace clang::tidy::cann {

/// Ordered from least to most like code.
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
  /// The number of `{` minus the number of `}`.
  int Opens = 0;
};

/// Classifies \p Text. \p IsKnown tells whether the file's code uses a word.
Reading readAsCode(const std::string &Text,
                   llvm::function_ref<bool(StringRef)> IsKnown);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_CODESHAPE_H
