// Clang has a dozen kinds of node that spell the name of a declaration. This
// visitor knows them all, so that its users need one callback.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_REFERENCES_H
#define CANN_TIDY_CHECKS_ANALYSIS_REFERENCES_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace clang::tidy::cann {

struct Reference {
  enum Form : std::uint8_t {
    /// The name in a declaration of Target.
    Declaration,
    /// A name that a local declaration could hide.
    Bare,
    /// A member after `.` or `->`, in a designator or in a constructor's
    /// initialisers; a type or a dependent name after `::`.
    Qualified,
  } Is;
  SourceLocation Loc;
  DeclarationName Name;
  /// Null if only an instantiation can tell. An unresolved call gives one
  /// reference for each candidate.
  const NamedDecl *Target;
  /// The expression that holds the name, if any.
  const Expr *Node = nullptr;
};

class ReferenceVisitor : public ConstDynamicRecursiveASTVisitor {
public:
  /// Visits the repository's declarations, except those that are precompiled.
  bool traverseOwnCode(const ASTContext &Context, const TranslationUnit &Unit);

protected:
  /// Return false to stop.
  virtual bool visitReference(const Reference &Use) = 0;

private:
  bool visitType(const NamedDecl *Named, SourceLocation Loc, TypeLoc Type);

  bool VisitNamedDecl(const NamedDecl *D) final;
  bool VisitExpr(const Expr *E) final;
  bool VisitTypeLoc(TypeLoc Type) final;
  bool TraverseConstructorInitializer(const CXXCtorInitializer *Init) final;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_REFERENCES_H
