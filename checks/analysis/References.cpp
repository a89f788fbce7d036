#include "checks/analysis/References.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {

bool ReferenceVisitor::traverseOwnCode(const ASTContext &Context,
                                       const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  return llvm::all_of(
      Context.getTranslationUnitDecl()->noload_decls(), [&](const Decl *D) {
        return D->isFromASTFile() ||
               !Unit.isOwn(
                   SM.getFileID(SM.getExpansionLoc(D->getLocation()))) ||
               TraverseDecl(D);
      });
}

bool ReferenceVisitor::VisitNamedDecl(const NamedDecl *D) {
  if (const auto *Using = dyn_cast<UsingDecl>(D))
    for (const UsingShadowDecl *Shadow : Using->shadows())
      if (!visitReference({Reference::Qualified, D->getLocation(),
                           D->getDeclName(), Shadow->getTargetDecl()}))
        return false;
  return visitReference(
      {Reference::Declaration, D->getLocation(), D->getDeclName(), D});
}

bool ReferenceVisitor::VisitExpr(const Expr *E) {
  using enum Reference::Form;
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return visitReference({Bare, Name->getLocation(),
                           Name->getNameInfo().getName(), Name->getDecl(), E});
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return visitReference(
        {Member->isImplicitAccess() ? Bare : Qualified, Member->getMemberLoc(),
         Member->getMemberDecl()->getDeclName(), Member->getMemberDecl(), E});
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(E)) {
    // The `Base` of `t.Base::f()`.
    const NamedDecl *Scope = Member->getFirstQualifierFoundInScope();
    return (!Scope ||
            visitReference({Bare, Member->getQualifierLoc().getBeginLoc(),
                            Scope->getDeclName(), Scope})) &&
           visitReference({Qualified, Member->getMemberLoc(),
                           Member->getMember(), nullptr, E});
  }
  if (const auto *Name = dyn_cast<DependentScopeDeclRefExpr>(E))
    return visitReference(
        {Qualified, Name->getLocation(), Name->getDeclName(), nullptr, E});
  if (const auto *Size = dyn_cast<SizeOfPackExpr>(E))
    return visitReference({Bare, Size->getPackLoc(),
                           Size->getPack()->getDeclName(), Size->getPack(), E});
  if (const auto *Call = dyn_cast<OverloadExpr>(E)) {
    const auto Visit = [&](const NamedDecl *Candidate) {
      return visitReference(
          {Bare, Call->getNameLoc(), Call->getName(), Candidate, E});
    };
    return Call->decls().empty() ? Visit(nullptr)
                                 : llvm::all_of(Call->decls(), Visit);
  }
  const auto *Designated = dyn_cast<DesignatedInitExpr>(E);
  return !Designated ||
         llvm::all_of(Designated->designators(), [&](const auto &Part) {
           return !Part.isFieldDesignator() ||
                  visitReference({Qualified, Part.getFieldLoc(),
                                  Part.getFieldName(), Part.getFieldDecl(), E});
         });
}

bool ReferenceVisitor::visitType(const NamedDecl *Named, SourceLocation Loc,
                                 TypeLoc Type) {
  return !Named || visitReference({Type.getPrefix() ? Reference::Qualified
                                                    : Reference::Bare,
                                   Loc, Named->getDeclName(), Named});
}

bool ReferenceVisitor::VisitTypeLoc(TypeLoc Type) {
  if (const auto Alias = Type.getAs<TypedefTypeLoc>())
    return visitType(Alias.getDecl(), Alias.getNameLoc(), Type);
  if (const auto Using = Type.getAs<UsingTypeLoc>())
    return visitType(Using.getDecl(), Using.getNameLoc(), Type);
  if (const auto Tag = Type.getAs<TagTypeLoc>())
    return visitType(Tag.getDecl(), Tag.getNameLoc(), Type);
  const auto Template = Type.getAs<TemplateSpecializationTypeLoc>();
  return !Template ||
         visitType(Template.getTypePtr()->getTemplateName().getAsTemplateDecl(),
                   Template.getTemplateNameLoc(), Type);
}

bool ReferenceVisitor::TraverseConstructorInitializer(
    const CXXCtorInitializer *Init) {
  const FieldDecl *Field = Init->isWritten() ? Init->getAnyMember() : nullptr;
  return (!Field ||
          visitReference({Reference::Qualified, Init->getMemberLocation(),
                          Field->getDeclName(), Field})) &&
         ConstDynamicRecursiveASTVisitor::TraverseConstructorInitializer(Init);
}

} // namespace clang::tidy::cann
