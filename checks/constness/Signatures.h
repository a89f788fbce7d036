// Adding `const` changes a function's signature. This finds what would notice:
// function pointers, overloads, `decltype`, base classes and C interfaces.

#ifndef CANN_TIDY_CHECKS_CONSTNESS_SIGNATURES_H
#define CANN_TIDY_CHECKS_CONSTNESS_SIGNATURES_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/Decl.h"

namespace clang::tidy::cann {

/// How the repository's code in one translation unit refers to functions.
struct FunctionReferences {
  /// Holds each function's first declaration.
  llvm::DenseSet<const FunctionDecl *> AddressTaken;
  /// The names that are overloaded at some call, or that a template looks up.
  llvm::DenseSet<DeclarationName> OverloadedAtCalls;
  /// Each `decltype` whose result an added `const` could change.
  std::set<FileIDAndOffset> TypeQueries;
};

FunctionReferences findFunctionReferences(ASTContext &Context);

/// Whether the language, a base class, a C interface or the toolkit's
/// registration dictates the signature of \p Function.
bool hasDictatedSignature(const FunctionDecl &Function);

/// Whether an overload differs from \p Function only by `const`.
bool hasConstTwin(const FunctionDecl &Function);

/// Whether a header that declares \p Function also names it other than to call
/// it. This reads tokens, as the header's function bodies may be unparsed.
bool isNamedAsValueInHeader(const FunctionDecl &Function,
                            const TranslationUnit &Unit);

/// Whether a macro's body or argument names \p Function other than to call it,
/// so that another build configuration may take its address.
bool isNamedAsValueInMacro(const FunctionDecl &Function,
                           const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_SIGNATURES_H
