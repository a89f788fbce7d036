// One parse sees one set of macros and one includer. These tell whether what it
// learned about a name also holds for the others.

#ifndef CANN_TIDY_CHECKS_SUPPORT_OTHERCONFIGURATIONS_H
#define CANN_TIDY_CHECKS_SUPPORT_OTHERCONFIGURATIONS_H

#include "checks/support/TranslationUnit.h"
#include "clang/AST/Expr.h"
#include "clang/AST/TypeLoc.h"

namespace clang::tidy::cann {

/// Whether \p Node has the same type and meaning wherever its text is compiled.
/// It does not if it depends on a template parameter; or if a name in it, or
/// behind its aliases and `auto`s, is declared differently in an inactive #if
/// branch; or if it is in a header that leaves such a name to its includer.
bool meansTheSameEverywhere(const Stmt &Node, const TranslationUnit &Unit);

/// The same for a type, or a declaration and its type, as used at \p Use.
bool meansTheSameEverywhere(QualType Type, SourceLocation Use,
                            const TranslationUnit &Unit);
bool meansTheSameEverywhere(const NamedDecl &Declaration, SourceLocation Use,
                            const TranslationUnit &Unit);

/// Whether \p Span is in an argument of a macro that another configuration may
/// quote, paste or take for the name of a member.
bool mayBeRespelledElsewhere(const FileSpan &Span, const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_OTHERCONFIGURATIONS_H
