#include "checks/warnings/BracedList.h"
#include "checks/analysis/Declarations.h"
#include "clang/AST/ParentMapContext.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

static const Expr *parentOf(const Expr &Child, ASTContext &Context) {
  const Expr *Parent = nullptr;
  for (const DynTypedNode &Node : Context.getParents(Child)) {
    const auto *List = Node.get<InitListExpr>();
    // An element's parents are both the syntactic and the semantic form.
    if (List && List->isSemanticForm())
      return List;
    if (!Parent)
      Parent = List ? List->getSemanticForm() : Node.get<Expr>();
  }
  return Parent;
}

Surroundings surroundingsOf(const Expr &Inner, ASTContext &Context) {
  Surroundings Around;
  const Expr *Outer = &Inner;
  for (; isa_and_present<InitListExpr, CXXConstructExpr, ImplicitCastExpr,
                         CXXStdInitializerListExpr, MaterializeTemporaryExpr,
                         CXXBindTemporaryExpr, DesignatedInitExpr>(Outer);
       Outer = parentOf(*Outer, Context))
    if (isa<InitListExpr, CXXConstructExpr>(Outer))
      Around.Initializers.push_back(Outer);
  Around.Call = dyn_cast_if_present<CallExpr>(Outer);
  Around.IsInstantiated =
      !match(expr(isInTemplateInstantiation()), Inner, Context).empty();
  return Around;
}

/// False for std: a container's overloads all take the same element type.
static bool isOverloaded(const FunctionDecl *Callee) {
  if (!Callee || isInStd(*Callee))
    return false;
  return Callee->getPrimaryTemplate() || hasOverloads(*Callee);
}

static bool hasOverloadedCallee(const CallExpr &Call) {
  const Decl *Callee = Call.getCalleeDecl();
  return isOverloaded(Call.getDirectCallee()) ||
         (hadOtherCandidates(Call) && !isa<CXXOperatorCallExpr>(Call) &&
          !Callee->isInStdNamespace());
}

Fix fixInList(std::vector<FileEdit> Edits, const Surroundings &Around) {
  Premises Assumed;
  bool MayChangeOverload = Around.Call && hasOverloadedCallee(*Around.Call);
  if (Around.Call)
    Assumed.Code.push_back(Around.Call->getCallee());
  for (const Expr *Initializer : Around.Initializers) {
    Assumed.Members.push_back(Initializer->getType());
    if (const auto *Construct = dyn_cast<CXXConstructExpr>(Initializer)) {
      Assumed.Declarations.push_back(Construct->getConstructor());
      MayChangeOverload |= isOverloaded(Construct->getConstructor()) ||
                           Construct->getType()->getContainedDeducedType();
    } else if (Initializer->getType()->isRecordType()) {
      // An element under #if would shift the elements after it. So would one
      // that is a whole struct in one build and its first member in another.
      Assumed.Code.push_back(Initializer);
    }
  }
  Fix Mend = plainFix(std::move(Edits), std::move(Assumed));
  if (Around.IsInstantiated)
    Mend.Caveat = "apply it if it suits every instantiation";
  else if (MayChangeOverload)
    Mend.Caveat = "apply it if the same overload is still chosen";
  return Mend;
}

} // namespace clang::tidy::cann
