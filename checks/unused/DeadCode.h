// Finds the unused names of a translation unit and plans their removal. Four
// checks share one plan, since removing one kind of name orphans another.

#ifndef CANN_TIDY_CHECKS_UNUSED_DEADCODE_H
#define CANN_TIDY_CHECKS_UNUSED_DEADCODE_H

#include "checks/analysis/Usage.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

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
  /// Also removes what only this name used. Empty for a parameter.
  Fix Removal;
};

struct DeadCode {
  std::vector<DeadName> Names;
  /// Unread variables of a dependent type that are not reported: only an
  /// instantiation shows whether `T x;` is an RAII guard.
  llvm::DenseSet<SourceLocation> Undecided;
};

/// The base of the four checks. Each reports the unused names of one kind.
class DeadCodeCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

protected:
  virtual void reportName(const DeadName &Dead) = 0;
  void finish() override;

  const DeadCode &deadCode() const { return *Shared; }
  /// Reports \p Dead with its removal, if it has one.
  void reportRemoval(const DeadName &Dead, const Twine &Message);

private:
  const DeadCode *Shared = nullptr;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_DEADCODE_H
