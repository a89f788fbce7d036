// Finds the unused names of a translation unit and plans their removal. Four
// checks share one plan, since removing one kind of name orphans another.

#ifndef CANN_TIDY_CHECKS_UNUSED_DEADCODE_H
#define CANN_TIDY_CHECKS_UNUSED_DEADCODE_H

#include "checks/analysis/Usage.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

/// The name of the check that reports names of this kind.
StringRef checkFor(NameKind Kind);

enum class Disuse : std::uint8_t {
  Unused,
  OnlyWritten,
  /// Unused here, but needed by another configuration, includer or user of the
  /// macro that declares it.
  NeededElsewhere,
};

struct DeadName {
  const NamedDecl *Declaration;
  NameKind Kind;
  Disuse How;
  /// Removes it and all that only it used. Parameters are never removed.
  Fix Removal;
};

struct DeadCode {
  std::vector<DeadName> Names;
  /// Locals that the template's text cannot tell from guards.
  llvm::DenseSet<SourceLocation> Undecided;
};

/// \p IsReported tells whether the check for a kind of name is on.
DeadCode findDeadCode(const ASTContext &Context, const TranslationUnit &Unit,
                      llvm::function_ref<bool(NameKind)> IsReported,
                      llvm::function_ref<bool(FileID)> MayEdit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_DEADCODE_H
