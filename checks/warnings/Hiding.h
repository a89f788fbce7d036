// Clang's -Wshadow and g++'s disagree. This walks the scopes of a function and
// finds what each of its names hides by g++'s rules.

#ifndef CANN_TIDY_CHECKS_WARNINGS_HIDING_H
#define CANN_TIDY_CHECKS_WARNINGS_HIDING_H

#include "clang/AST/DeclCXX.h"

namespace clang::tidy::cann {

/// A parameter, variable, binding or alias declared in a function.
struct LocalName {
  const NamedDecl *Declaration;
  /// The last token at which the name is in scope.
  SourceLocation ScopeEnd;
  /// The local name that it hides, if any.
  const NamedDecl *Outer;
};

/// The names declared in \p Function and its lambdas, in order of declaration.
std::vector<LocalName> localNamesOf(const FunctionDecl &Function);

/// What \p Name means in the class of \p Function or its bases, if anything.
const NamedDecl *findMember(const FunctionDecl &Function, DeclarationName Name);

/// The member or global that g++ takes \p Local to hide, if any.
const NamedDecl *hiddenNonLocal(const NamedDecl &Local,
                                const FunctionDecl &Function);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_HIDING_H
