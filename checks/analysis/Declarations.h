// Small questions about declarations that many checks ask.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_DECLARATIONS_H
#define CANN_TIDY_CHECKS_ANALYSIS_DECLARATIONS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::cann {

/// The name of \p D; empty for an operator, a constructor and the like.
inline StringRef identifierOf(const NamedDecl &D) {
  return D.getIdentifier() ? D.getName() : "";
}

/// The identifier of the function that \p Node calls; empty if it calls none.
inline StringRef calleeNameOf(const Stmt *Node) {
  const auto *Call = dyn_cast_or_null<CallExpr>(Node);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee ? identifierOf(*Callee) : "";
}

/// The types among \p Arguments, with packs expanded.
inline SmallVector<QualType> typesAmong(ArrayRef<TemplateArgument> Arguments) {
  SmallVector<QualType> Types;
  for (const TemplateArgument &Argument : Arguments)
    if (Argument.getKind() == TemplateArgument::Pack)
      Types.append(typesAmong(Argument.pack_elements()));
    else if (Argument.getKind() == TemplateArgument::Type)
      Types.push_back(Argument.getAsType());
  return Types;
}

/// Whether \p D is declared in namespace std or in one of its classes.
inline bool isInStd(const Decl &D) {
  return D.getDeclContext()->getEnclosingNamespaceContext()->isStdNamespace();
}

/// Whether \p D is in namespace std and has one of \p Names.
inline bool isStandard(const NamedDecl &D, ArrayRef<StringRef> Names) {
  return llvm::is_contained(Names, identifierOf(D)) && isInStd(D);
}

/// Whether \p Name contains one of \p Words, in any case.
inline bool hasWord(StringRef Name, ArrayRef<StringRef> Words) {
  return llvm::any_of(
      Words, [&](StringRef Word) { return Name.contains_insensitive(Word); });
}

/// Whether the scope of \p Function has another function of its name.
inline bool hasOverloads(const FunctionDecl &Function) {
  return llvm::count_if(
             Function.getDeclContext()->getRedeclContext()->lookup(
                 Function.getDeclName()),
             [](const NamedDecl *Other) { return !Other->isImplicit(); }) > 1;
}

/// Whether lookup found several functions, as it may through `using namespace`.
inline bool hadOtherCandidates(const CallExpr &Call) {
  const auto *Name =
      dyn_cast<DeclRefExpr>(Call.getCallee()->IgnoreParenImpCasts());
  return Name && Name->hadMultipleCandidates();
}

/// Whether \p Function has a `format` attribute of printf's kind. Only that
/// shows that it does not write through its arguments: the name by which
/// parsePrintfCall() also goes is a guess.
inline bool hasPrintfFormat(const FunctionDecl &Function) {
  const auto *Format = Function.getAttr<FormatAttr>();
  return Format && Format->getType()->getName().contains("printf");
}

/// Whether \p Function takes a pointer or a reference to something not const.
inline bool hasOutputParameter(const FunctionDecl &Function) {
  return llvm::any_of(Function.parameters(), [](const ParmVarDecl *Parameter) {
    const QualType Target = Parameter->getType()->getPointeeType();
    return !Target.isNull() && !Target.isConstQualified();
  });
}

/// Whether -Wshadow looks at the local \p D.
inline bool canShadow(const Decl &D) {
  return isa<VarDecl, BindingDecl, TypedefNameDecl>(D) &&
         !D.isLocalExternDecl();
}

/// Whether -Wshadow warns of a local that has the name of \p Global.
inline bool canBeShadowed(const NamedDecl &Global) {
  return isa<VarDecl, TypedefNameDecl>(Global.getUnderlyingDecl());
}

/// The definition of \p Function, if a finding at \p Place may depend on its
/// body. The driver skips the bodies in files that it is not analysing, so only
/// those in the finding's own file give the same answer in every run.
inline const FunctionDecl *readableDefinition(const FunctionDecl &Function,
                                              SourceLocation Place) {
  const SourceManager &SM = Function.getASTContext().getSourceManager();
  const FunctionDecl *Definition = Function.getDefinition();
  return Definition && !Definition->hasSkippedBody() &&
                 SM.isWrittenInSameFile(
                     SM.getExpansionLoc(Place),
                     SM.getExpansionLoc(Definition->getLocation()))
             ? Definition
             : nullptr;
}

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_DECLARATIONS_H
