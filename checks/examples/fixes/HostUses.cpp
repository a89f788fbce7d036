#include "checks/examples/fixes/HostUses.h"
#include "checks/analysis/Access.h"
#include "checks/analysis/Declarations.h"
#include "checks/examples/model/Declarations.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ParentMap.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann::examples {

namespace {

/// Counts the mentions of a template type parameter other than in `sizeof(T)`.
struct ParameterMentions : ConstDynamicRecursiveASTVisitor {
  explicit ParameterMentions(const TemplateTypeParmDecl *T) : T(T) {}

  bool VisitTemplateTypeParmTypeLoc(TemplateTypeParmTypeLoc Named) override {
    OutsideSizeOf += Named.getDecl() == T;
    return true;
  }
  bool
  VisitUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *E) override {
    if (E->getKind() == UETT_SizeOf && E->isArgumentType())
      if (const auto *Named =
              dyn_cast<TemplateTypeParmType>(E->getArgumentType()))
        OutsideSizeOf -= Named->getDecl() == T;
    return true;
  }

  const TemplateTypeParmDecl *T;
  int OutsideSizeOf = 0;
};

/// Classifies the uses of one variable or parameter in its function.
class UseFinder {
public:
  UseFinder(const VarDecl &Variable, HostUses &Uses, unsigned Depth)
      : Variable(Variable), Context(Variable.getASTContext()),
        Body(*cast<FunctionDecl>(Variable.getParentFunctionOrMethod())
                  ->getBody()),
        Parents(&Body), Uses(Uses), Depth(Depth) {}

  void run();

private:
  template <typename Matcher>
  SmallVector<const Expr *> findAllIn(const Stmt &Code,
                                      const Matcher &Wanted) const {
    SmallVector<const Expr *> Found;
    for (const BoundNodes &Nodes :
         match(findAll(expr(Wanted).bind("e")), Code, Context))
      Found.push_back(Nodes.getNodeAs<Expr>("e"));
    return Found;
  }
  auto namesVariable() const { return declRefExpr(to(equalsNode(&Variable))); }
  /// \p E with enclosing parentheses, copies, and implicit or void * casts.
  const Expr &outermost(const Expr &E) const;

  void giveUp() { Uses.MayBeRetyped = Uses.MayGrow = false; }
  void useBuffer(const Expr &Name);
  void useMethod(const CXXMemberCallExpr &Call);
  void useLength(const Expr &Length);
  void useElement(const Expr &Element);
  void useValue(const Expr &Element);
  void useInRangeFor(const CXXForRangeStmt &For);
  void useAsArgument(const Expr &Argument, const CallExpr &Call);
  bool takesAnyElement(const CallExpr &Call, const FunctionDecl &Callee,
                       unsigned Index);

  const VarDecl &Variable;
  ASTContext &Context;
  Stmt &Body;
  ParentMap Parents;
  HostUses &Uses;
  /// How many calls away from the buffer's own function this is.
  unsigned Depth;
  bool IsLoopedOver = false;
  bool IsComputedWith = false;
};

} // namespace

const Expr &UseFinder::outermost(const Expr &E) const {
  const auto *Parent = dyn_cast_or_null<Expr>(Parents.getParent(&E));
  if (!Parent)
    return E;
  const auto *Copied = dyn_cast<CXXConstructExpr>(Parent);
  const bool ChangesNothing =
      isa<ParenExpr, ImplicitCastExpr, CXXBindTemporaryExpr,
          MaterializeTemporaryExpr>(Parent) ||
      (isa<CastExpr>(Parent) && Parent->getType()->isVoidPointerType()) ||
      (Copied && Copied->getConstructor()->isCopyConstructor());
  return ChangesNothing ? outermost(*Parent) : E;
}

void UseFinder::run() {
  for (const Expr *Name : findAllIn(Body, namesVariable()))
    useBuffer(*Name);
  // More elements would give another sum or product.
  if (IsLoopedOver && IsComputedWith)
    Uses.MayGrow = false;
}

/// \p Name is the buffer or a pointer to its start.
void UseFinder::useBuffer(const Expr &Name) {
  const Expr &Use = outermost(Name);
  const Stmt *Parent = Parents.getParent(&Use);
  if (!Parent)
    return giveUp();
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Parent);
  const auto *Unary = dyn_cast<UnaryOperator>(Parent);
  if (isa<ArraySubscriptExpr>(Parent) ||
      (Operator && Operator->getOperator() == OO_Subscript) ||
      (Unary && Unary->getOpcode() == UO_Deref))
    return useElement(*cast<Expr>(Parent));
  if (const auto *Call = dyn_cast<CallExpr>(Parent); Call && !Operator)
    return useAsArgument(Use, *Call);
  if (isa<UnaryExprOrTypeTraitExpr>(Parent) && Use.getType()->isArrayType())
    return useLength(*cast<Expr>(Parent));

  const Stmt *Next = Parents.getParent(Parent);
  if (isa<MemberExpr>(Parent) && isa_and_nonnull<CXXMemberCallExpr>(Next))
    return useMethod(*cast<CXXMemberCallExpr>(Next));
  if (const auto *For = dyn_cast_or_null<CXXForRangeStmt>(Next);
      For && For->getRangeStmt() == Parent)
    return useInRangeFor(*For);
  giveUp();
}

void UseFinder::useMethod(const CXXMemberCallExpr &Call) {
  const std::string Name = Call.getMethodDecl()->getNameAsString();
  if (Name == "data")
    useBuffer(Call);
  else if (Name == "size")
    useLength(Call);
  else if (Name == "at" || Name == "front")
    useElement(Call);
  else if (Name != "empty")
    giveUp();
}

/// The buffer may still grow if its length is a copy's `destMax`, or the bound
/// of a `for` loop that subscripts no other buffer.
void UseFinder::useLength(const Expr &Length) {
  const Stmt *Inner = &Length;
  const Stmt *Outer = Parents.getParent(Inner);
  while (isa_and_nonnull<BinaryOperator, CastExpr, ParenExpr>(Outer))
    Inner = std::exchange(Outer, Parents.getParent(Outer));
  if (const auto *Call = dyn_cast_or_null<CallExpr>(Outer);
      Call && isAclCopy(Call->getDirectCallee()) && Call->getArg(1) == Inner)
    return;
  IsLoopedOver = true;
  const auto *For = dyn_cast_or_null<ForStmt>(Outer);
  const auto Other = ignoringParenImpCasts(unless(namesVariable()));
  if (!For || For->getCond() != Inner ||
      !findAllIn(*For->getBody(),
                 anyOf(arraySubscriptExpr(hasBase(Other)),
                       cxxOperatorCallExpr(hasOverloadedOperatorName("[]"),
                                           hasArgument(0, Other))))
           .empty())
    Uses.MayGrow = false;
}

void UseFinder::useElement(const Expr &Element) {
  const Expr &Use = outermost(Element);
  const Stmt *Parent = Parents.getParent(&Use);
  if (isa_and_nonnull<UnaryExprOrTypeTraitExpr>(Parent))
    return;
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent);
      Unary && Unary->getOpcode() == UO_AddrOf)
    return useBuffer(*Unary);
  SmallVector<const Stmt *> Path;
  for (const Stmt *At = &Element; At; At = Parents.getParent(At))
    Path.insert(Path.begin(), At);
  if (classifyAccess(Path).Kind != Access::Reads)
    return giveUp();
  useValue(Element);
}

void UseFinder::useValue(const Expr &Element) {
  const Expr *Argument = &outermost(Element);
  const Stmt *Parent = Parents.getParent(Argument);
  while (isa_and_nonnull<ExplicitCastExpr>(Parent) ||
         calleeNameOf(Parent) == "aclFloat16ToFloat") {
    Argument = &outermost(*cast<Expr>(Parent));
    Parent = Parents.getParent(Argument);
  }
  const auto *Call = dyn_cast_or_null<CallExpr>(Parent);
  const bool IsPrinted =
      Call && Call->getDirectCallee() && onlyPrints(*Call->getDirectCallee());
  IsComputedWith |= !IsPrinted;
  // A helper's format string cannot be edited, as other callers share it.
  if (IsPrinted && Depth == 0)
    Uses.Prints.push_back({&Element, Argument, Call});
  else
    Uses.MayBeRetyped = false;
}

void UseFinder::useInRangeFor(const CXXForRangeStmt &For) {
  const VarDecl &Item = *For.getLoopVariable();
  if (!Item.getType()->getContainedAutoType())
    Uses.MayBeRetyped = false;
  IsLoopedOver = true;
  for (const Expr *Name :
       findAllIn(*For.getBody(), declRefExpr(to(equalsNode(&Item)))))
    useElement(*Name);
}

void UseFinder::useAsArgument(const Expr &Argument, const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (isAclCopy(Callee))
    return;
  const FunctionDecl *Definition =
      Callee ? visibleDefinition(*Callee) : nullptr;
  const unsigned Index =
      llvm::find(Call.arguments(), &Argument) - Call.arg_begin();
  if (!Definition || Index >= Definition->getNumParams() || Depth > 4)
    return giveUp();
  if (!takesAnyElement(Call, *Definition, Index))
    Uses.MayBeRetyped = false;
  UseFinder(*Definition->getParamDecl(Index), Uses, Depth + 1).run();
}

/// Whether, with another element type, \p Call would still reach \p Callee,
/// which uses the type only in `sizeof`. Records explicit template arguments.
bool UseFinder::takesAnyElement(const CallExpr &Call,
                                const FunctionDecl &Callee, unsigned Index) {
  if (hasOverloads(Callee) || hadOtherCandidates(Call))
    return false;
  if (Callee.getParamDecl(Index)->getType()->isVoidPointerType())
    return true;
  const FunctionTemplateDecl *Template = Callee.getPrimaryTemplate();
  const FunctionDecl *Pattern = Callee.getTemplateInstantiationPattern();
  const SubstTemplateTypeParmType *T =
      deducedElementOf(*Callee.getParamDecl(Index));
  if (!Template || !Pattern || !T || !Pattern->getDescribedFunctionTemplate() ||
      T->getReplacedParameter()->isParameterPack() ||
      T->getIndex() >= Template->getTemplateParameters()->size() ||
      llvm::any_of(Template->specializations(), [](const FunctionDecl *Made) {
        return !Made->isTemplateInstantiation();
      }))
    return false;
  const FunctionTemplateDecl *Written = Pattern->getDescribedFunctionTemplate();
  ParameterMentions Mentions(dyn_cast<TemplateTypeParmDecl>(
      Written->getTemplateParameters()->getParam(T->getIndex())));
  Mentions.TraverseDecl(Written);
  // The one mention allowed is in the type of the buffer's parameter.
  if (Mentions.OutsideSizeOf != 1)
    return false;

  const auto *Name =
      dyn_cast<DeclRefExpr>(Call.getCallee()->IgnoreParenImpCasts());
  if (!Name || Name->getNumTemplateArgs() <= T->getIndex())
    return Name != nullptr;
  Uses.TemplateArguments.push_back(Name->template_arguments()[T->getIndex()]
                                       .getTypeSourceInfo()
                                       ->getTypeLoc());
  return Depth == 0;
}

HostUses findHostUses(const VarDecl &Buffer) {
  HostUses Uses;
  UseFinder(Buffer, Uses, 0).run();
  return Uses;
}

} // namespace clang::tidy::cann::examples
