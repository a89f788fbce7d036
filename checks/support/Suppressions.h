#ifndef CANN_TIDY_CHECKS_SUPPORT_SUPPRESSIONS_H
#define CANN_TIDY_CHECKS_SUPPORT_SUPPRESSIONS_H

#include "checks/support/TranslationUnit.h"
#include "clang/AST/DeclBase.h"

namespace clang::tidy::cann {

/// The declarations that a comment exempts from checks. clang-tidy may drop
/// their findings, so no other fix may count on theirs. One instance serves one
/// unit.
class Suppressions {
public:
  bool cover(const Decl &Declaration, const TranslationUnit &Unit) const;

private:
  /// For each line of a file.
  mutable std::map<FileID, std::vector<bool>> IsCovered;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_SUPPRESSIONS_H
