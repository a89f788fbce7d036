// What one mention of a parameter or of `this` does with what it stands for.

#ifndef CANN_TIDY_CHECKS_CONSTNESS_CLIMB_H
#define CANN_TIDY_CHECKS_CONSTNESS_CLIMB_H

#include "checks/constness/UseClassifier.h"

namespace clang::tidy::cann {

/// How an expression stands to the subject.
enum class Link : std::uint8_t {
  /// It is the subject or a part of it.
  Object,
  /// It points to one.
  Pointer,
  /// It is the pointer parameter itself, which stays as assignable as it was.
  Variable,
};

/// Adds to \p Result what the mention does. \p Path leads from a statement down
/// to it.
void followMention(ArrayRef<const Stmt *> Path, Link Start, Uses &Result);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_CLIMB_H
