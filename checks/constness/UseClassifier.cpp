#include "checks/constness/UseClassifier.h"
#include "checks/constness/Climb.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {
namespace {

class Walker {
public:
  Walker(const FunctionDecl &Function,
         llvm::SmallDenseMap<Subject, Uses> &Subjects)
      : Function(Function), Subjects(Subjects) {}

  void walk(const Stmt *Node);

private:
  void walkLambda(const LambdaExpr &Lambda);
  void mention(Subject Named, Link Start);

  const FunctionDecl &Function;
  llvm::SmallDenseMap<Subject, Uses> &Subjects;
  SmallVector<const Stmt *, 32> Path;
};

} // namespace

void Walker::mention(Subject Named, Link Start) {
  const auto Known = Subjects.find(Named);
  if (Known == Subjects.end() || Known->second.IsAssigned)
    return;
  Known->second.IsUsed |=
      llvm::none_of(ArrayRef(Path).take_back(3), [](const Stmt *Around) {
        const auto *Cast = dyn_cast<CastExpr>(Around);
        return Cast && Cast->getCastKind() == CK_ToVoid;
      });
  followMention(Path, Start, Known->second);
}

/// A plain capture is judged by its uses in the body, which name the original,
/// and by the constructor that copies it.
void Walker::walkLambda(const LambdaExpr &Lambda) {
  for (const auto [Capture, Initializer] :
       llvm::zip(Lambda.captures(), Lambda.capture_inits()))
    if (Lambda.isInitCapture(&Capture) ||
        isa_and_nonnull<CXXConstructExpr>(Initializer))
      walk(Initializer);
  walk(Lambda.getBody());
}

void Walker::walk(const Stmt *Node) {
  if (!Node)
    return;
  Path.push_back(Node);
  if (const auto *Name = dyn_cast<DeclRefExpr>(Node)) {
    if (const auto *Parameter = dyn_cast<ParmVarDecl>(Name->getDecl()))
      mention(Parameter, Parameter->getType()->isPointerType() ? Link::Variable
                                                               : Link::Object);
  } else if (isa<CXXThisExpr>(Node)) {
    mention(&Function, Link::Pointer);
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(Node)) {
    walkLambda(*Lambda);
  } else {
    // A generic lambda names members with no `this` in the tree.
    const auto *Overloaded = dyn_cast<UnresolvedMemberExpr>(Node);
    const auto *Dependent = dyn_cast<CXXDependentScopeMemberExpr>(Node);
    if (((Overloaded && Overloaded->isImplicitAccess()) ||
         (Dependent && Dependent->isImplicitAccess())) &&
        Subjects.contains(&Function))
      Subjects[&Function].NeedsMutable = true;
    for (const Stmt *Child : Node->children())
      walk(Child);
  }
  Path.pop_back();
}

void classifyUses(const FunctionDecl &Function,
                  llvm::SmallDenseMap<Subject, Uses> &Subjects) {
  Walker Walk(Function, Subjects);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      Walk.walk(Initializer->getInit());
  Walk.walk(Function.getBody());
}

} // namespace clang::tidy::cann
