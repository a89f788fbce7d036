// Who, besides its callers, relies on a function's exact signature.

#ifndef CANN_TIDY_CHECKS_CONSTNESS_SIGNATURES_H
#define CANN_TIDY_CHECKS_CONSTNESS_SIGNATURES_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/Decl.h"

namespace clang::tidy::cann {

/// How the repository's code in one translation unit refers to functions.
struct FunctionReferences {
  /// By first declaration.
  llvm::DenseSet<const FunctionDecl *> AddressTaken;
  /// The parameters, and the methods for their objects, that some call hands
  /// memory that was declared without a value. g++ takes a pointer to const for
  /// a read of it, and warns.
  llvm::DenseSet<const DeclaratorDecl *> GivenUnsetMemory;
  /// The names for which some call had a choice, or that a template looks up.
  llvm::DenseSet<DeclarationName> OverloadedAtCalls;
  /// Each `decltype` whose result an added `const` could change.
  std::set<FileIDAndOffset> TypeQueries;
};

FunctionReferences findFunctionReferences(ASTContext &Context);

/// Whether the language, a base class, a C interface or the toolkit's
/// registration dictates the signature of \p Function.
bool hasDictatedSignature(const FunctionDecl &Function);

/// Whether a namesake differs from \p Function only by `const`.
bool hasConstTwin(const FunctionDecl &Function);

bool isOverloaded(const FunctionDecl &Function);

/// Whether a header that declares \p Function also names it other than to call
/// it. This reads tokens, as the header's function bodies may be unparsed.
bool isNamedAsValueInHeader(const FunctionDecl &Function,
                            const TranslationUnit &Unit);

/// Whether a macro's body or argument does, so that another configuration may
/// take the address of \p Function.
bool isNamedAsValueInMacro(const FunctionDecl &Function,
                           const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_SIGNATURES_H
