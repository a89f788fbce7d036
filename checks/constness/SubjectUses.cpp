#include "checks/constness/SubjectUses.h"
#include "checks/analysis/Access.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {

static bool isDiscarded(NodePath Path) {
  return llvm::any_of(Path.take_back(3), [](const Stmt *Around) {
    const auto *Cast = dyn_cast<CastExpr>(Around);
    return Cast && Cast->getCastKind() == CK_ToVoid;
  });
}

static void add(NodePath Path, Relation Start, Uses &Sum) {
  const Access Found = classifyAccess(Path, Start);
  Sum.NeedsMutable =
      Found.Kind == Access::Assigns || Found.Kind == Access::Escapes;
  Sum.IsUsed |= !isDiscarded(Path);
  Sum.ChangesOverload |= Found.ChangesOverload;
  Sum.Deciding.push_back(Found.Deciding);
  if (Found.Kind == Access::Passes)
    Sum.PassedTo.push_back(Found.Receiver);
}

void classifyUses(const FunctionDecl &Function,
                  llvm::SmallDenseMap<Subject, Uses> &Subjects) {
  forEachMention(Function, [&](NodePath Path) {
    const auto *Name = dyn_cast<DeclRefExpr>(Path.back());
    const auto Known = Subjects.find(
        Name ? Subject(dyn_cast<ParmVarDecl>(Name->getDecl())) : &Function);
    if (Known == Subjects.end() || Known->second.NeedsMutable)
      return;
    if (Name)
      return add(Path,
                 Known->first->getType()->isPointerType()
                     ? Relation::PointerVariable
                     : Relation::Object,
                 Known->second);
    if (isa<CXXThisExpr>(Path.back()))
      return add(Path, Relation::Pointer, Known->second);
    // A generic lambda names members with no `this` in the tree.
    const auto *Overloaded = dyn_cast<UnresolvedMemberExpr>(Path.back());
    Known->second.NeedsMutable = !Overloaded || Overloaded->isImplicitAccess();
  });
}

} // namespace clang::tidy::cann
