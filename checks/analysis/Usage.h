// The reads and writes of names that no other source can use, such as locals.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_USAGE_H
#define CANN_TIDY_CHECKS_ANALYSIS_USAGE_H

#include "checks/analysis/Expressions.h"
#include "checks/analysis/Mentions.h"
#include "clang/AST/ASTContext.h"
#include <deque>

namespace clang::tidy::cann {

enum class NameKind : std::uint8_t { Variable, Parameter, Function, Typedef };

struct Name {
  const NamedDecl *Declaration;
  NameKind Kind;
  /// The innermost braces around a local.
  const CompoundStmt *Scope = nullptr;
  /// False for a loop's variable and the like.
  bool IsOwnStatement = true;
  /// The declarators on either side in `int a, b, c;`.
  const Name *Previous = nullptr;
  const Name *Next = nullptr;
  /// The name is visible to other sources, or marked as unused on purpose.
  bool IsExempt = false;
  /// Any use but a write. Recursion and `x = x + 1` do not count.
  unsigned Reads = 0;
  bool IsRecursive = false;
  SmallVector<Write, 0> Writes;

  bool isAtFileScope() const { return !Scope && Kind != NameKind::Parameter; }
};

struct Read {
  SourceLocation Loc;
  const Name *Target;
  /// The read is in a pack expansion or an `if constexpr`, so an instantiation
  /// may lack it.
  bool IsOptional;
};

struct Usage {
  /// In the order of declaration.
  std::deque<Name> Names;
  std::vector<Read> Reads;
  /// Each use of what a lambda captures by name, with the start of that lambda.
  std::vector<std::pair<SourceLocation, SourceLocation>> CaptureUses;
};

/// \p Subject with the text from its declaration to the end of its scope.
NameInScope inScope(const Name &Subject, const TranslationUnit &Unit);

/// Templates are read as written, so a use in any instantiation counts.
Usage findUsage(const ASTContext &Context, const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_USAGE_H
