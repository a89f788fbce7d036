// Uses of a name that are in the text and not in the AST: in inactive branches,
// dropped macro arguments, the bodies of macros, pragmas and assembler.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_MENTIONS_H
#define CANN_TIDY_CHECKS_ANALYSIS_MENTIONS_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/Expr.h"

namespace clang::tidy::cann {

/// A declaration, and the text in which its name can be used.
struct NameInScope {
  const NamedDecl *Declaration;
  FileSpan Scope;
  /// The declaration's name, or the one that a fix is about to give it.
  std::string Name =
      Declaration->getIdentifier() ? Declaration->getName().str() : "";
};

/// Whether the name occurs in the scope where the parser did not resolve it, or
/// in any definition of a macro that the scope uses.
bool hasUnreadMention(const NameInScope &Subject, const TranslationUnit &Unit);

/// How often \p Name stands as a whole word in \p Text, a comment or a string.
unsigned timesNamed(StringRef Name, StringRef Text);

/// Whether `_Pragma`, `asm` or an attribute such as `alias` has \p Name in a
/// string.
bool isNamedInString(StringRef Name, const TranslationUnit &Unit);

/// Whether another build may have a use that this parse did not see. It need
/// not be written out: a macro may paste it, or come from outside.
bool mayHaveUnseenUse(const NameInScope &Subject, const TranslationUnit &Unit);

/// Whether every build that compiles \p Declared compiles the use at \p Loc.
bool isUsedInEveryBuild(SourceLocation Loc, SourceLocation Declared,
                        const TranslationUnit &Unit);

/// Whether a comment on the line of \p Loc, or directly above, has \p Word.
bool isCommentedWith(SourceLocation Loc, StringRef Word,
                     const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_MENTIONS_H
