#include "checks/analysis/Effects.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/Expressions.h"
#include "checks/analysis/OtherBuilds.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/CharInfo.h"

namespace clang::tidy::cann {

/// A standard container of plain values, which only manages memory.
static bool isPlainContainer(QualType Type);

static bool isPlainValue(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return !Class || isPlainContainer(Type) ||
         isStandard(*Class, {"char_traits", "less", "hash", "equal_to"}) ||
         (Class->hasDefinition() && Class->isTrivial());
}

static bool isPlainContainer(QualType Type) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl());
  return Class &&
         isStandard(*Class, {"allocator", "array", "basic_string", "deque",
                             "initializer_list", "list", "map", "pair", "set",
                             "tuple", "unordered_map", "unordered_set",
                             "vector", "basic_string_view"}) &&
         llvm::all_of(typesAmong(Class->getTemplateArgs().asArray()),
                      isPlainValue);
}

static bool isStandardObserver(const FunctionDecl &Callee) {
  if (isStandard(Callee, {"size", "length", "empty", "min", "max", "lowest",
                          "epsilon", "infinity"}))
    return Callee.getNumParams() <= 2 &&
           llvm::all_of(Callee.parameters(), [](const ParmVarDecl *Parameter) {
             return Parameter->getType().getNonReferenceType()->isScalarType();
           });
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  return Method &&
         isStandard(*Method->getParent(),
                    {"array", "basic_string", "vector", "unique_ptr",
                     "__shared_ptr", "__shared_ptr_access"}) &&
         (llvm::is_contained({OO_Subscript, OO_Arrow, OO_Star},
                             Method->getOverloadedOperator()) ||
          isStandard(*Method, {"data", "c_str", "front", "back", "get"}));
}

static bool isNamedLikeQuery(DeclarationName Name) {
  static constexpr StringRef Verbs[] = {
      "get",   "is",  "has", "to",  "find",    "size", "ceil", "floor", "align",
      "round", "min", "max", "abs", "promote", "sqrt", "pow",  "now"};
  const StringRef Word =
      Name.isIdentifier() ? Name.getAsIdentifierInfo()->getName() : StringRef();
  return llvm::any_of(Verbs, [&](StringRef Verb) {
    return Word.starts_with_insensitive(Verb) &&
           (Word.size() == Verb.size() || !isLowercase(Word[Verb.size()]));
  });
}

/// Guesses from the callee's declaration alone that \p Call changes nothing.
static bool looksLikeQuery(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee) {
    const Expr *Named = Call.getCallee()->IgnoreParenImpCasts();
    if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Named))
      return isNamedLikeQuery(Member->getMember());
    const auto *Overloads = dyn_cast<OverloadExpr>(Named);
    return Overloads && isNamedLikeQuery(Overloads->getName());
  }
  if (hasOutputParameter(*Callee))
    return false;
  if (isNamedLikeQuery(Callee->getDeclName()))
    return true;
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  if (!Method || Method->isStatic())
    return Callee->isConstexpr();
  if (isa<CXXConversionDecl>(Method) ||
      (Method->isOverloadedOperator() &&
       Method->getOverloadedOperator() != OO_Call))
    return Method->isConst();
  return isStandard(*Method, {"at", "begin", "end", "count", "substr"});
}

/// `std::move(v)`, as opposed to a temporary.
static bool isMovedFrom(const Expr *Argument) {
  return Argument->IgnoreImplicit()->isXValue();
}

static bool isEffectItself(const Stmt &Node) {
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(&Node))
    return !Construction->getConstructor()->isTrivial() &&
           llvm::any_of(Construction->arguments(), isMovedFrom);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return Binary->isAssignmentOp();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return Unary->isIncrementDecrementOp();
  if (const auto *Cast = dyn_cast<CastExpr>(&Node))
    return Cast->getCastKind() == CK_Dynamic
               ? Cast->isGLValue()
               : Cast->getSubExpr()->getType().isVolatileQualified();
  return isa<CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, CXXTypeidExpr, StmtExpr,
             VAArgExpr, AtomicExpr, CoroutineSuspendExpr,
             CXXInheritedCtorInitExpr, CXXUnresolvedConstructExpr>(Node);
}

/// A template's static member and a thread_local are initialised only if code
/// names them, so merely naming one may run a registration.
static bool runsInitializer(const Stmt &Node) {
  if (!isa<DeclRefExpr, MemberExpr>(Node))
    return false;
  const auto *Variable =
      dyn_cast<VarDecl>(cast<Expr>(Node).getReferencedDeclOfCallee());
  if (!Variable || Variable->isConstexpr() ||
      Variable->isUsableInConstantExpressions(Variable->getASTContext()))
    return false;
  return isTemplateInstantiation(Variable->getTemplateSpecializationKind()) ||
         (Variable->getTLSKind() == VarDecl::TLS_Dynamic &&
          !Variable->isStaticLocal());
}

namespace {

class EffectFinder {
public:
  EffectFinder(SourceLocation Use, const TranslationUnit &Unit)
      : Unit(Unit), Use(Use) {}

  Effect of(const Stmt *Node);
  bool isPure(const CXXConstructorDecl &Constructor);

private:
  Effect ofNodeAlone(const Stmt &Node);
  bool isPure(const CallExpr &Call);
  bool isPureInside(const FunctionDecl &Function, const Stmt *Part);
  const CompoundStmt *visibleBody(const FunctionDecl &Function) const;

  const TranslationUnit &Unit;
  SourceLocation Use;

  SmallVector<const FunctionDecl *, 4> CallStack;
};

} // namespace

const CompoundStmt *
EffectFinder::visibleBody(const FunctionDecl &Function) const {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Function.getBody());
  return Body && readableDefinition(Function, Use) && !Function.isWeak() &&
                 holdsInEveryBuild({.Code = {Body}}, Body->getBeginLoc(), Unit)
             ? Body
             : nullptr;
}

bool EffectFinder::isPureInside(const FunctionDecl &Function,
                                const Stmt *Part) {
  constexpr size_t DeepestCall = 4;
  if (CallStack.size() == DeepestCall ||
      llvm::is_contained(CallStack, &Function))
    return false;
  CallStack.push_back(&Function);
  const bool Result = of(Part) == Effect::None;
  CallStack.pop_back();
  return Result;
}

bool EffectFinder::isPure(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return false;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
      Method && Method->isVirtual())
    return false;
  if (Callee->hasAttr<ConstAttr>() || Callee->hasAttr<PureAttr>() ||
      isStandardObserver(*Callee))
    return true;
  const CompoundStmt *Body = visibleBody(*Callee);
  return Body && Body->size() == 1 && isa<ReturnStmt>(Body->body_front()) &&
         isPureInside(*Callee, Body->body_front());
}

bool EffectFinder::isPure(const CXXConstructorDecl &Constructor) {
  if (Constructor.isTrivial())
    return true;
  const FunctionDecl *Definition = Constructor.getDefinition();
  if (!Definition)
    return false;
  if (Constructor.getCanonicalDecl()->isUserProvided()) {
    const CompoundStmt *Body = visibleBody(*Definition);
    if (!Body || !Body->body_empty())
      return false;
  }
  return llvm::all_of(cast<CXXConstructorDecl>(Definition)->inits(),
                      [&](const CXXCtorInitializer *Member) {
                        return isPureInside(Constructor, Member->getInit());
                      });
}

Effect EffectFinder::ofNodeAlone(const Stmt &Node) {
  if (isEffectItself(Node))
    return Effect::Likely;
  if (runsInitializer(Node))
    return Effect::Possible;
  if (const auto *Call = dyn_cast<CallExpr>(&Node)) {
    if (isPure(*Call))
      return Effect::None;
    return looksLikeQuery(*Call) ? Effect::Unlikely : Effect::Likely;
  }
  const auto *Value = dyn_cast<Expr>(&Node);
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(&Node);
      Construction && isPure(*Construction->getConstructor()))
    return Effect::None;
  if (isa<CXXConstructExpr, CXXBindTemporaryExpr>(Node)) {
    if (isPlainContainer(Value->getType()))
      return Effect::Unlikely;
    return Value->getType().isDestructedType() ? Effect::Likely
                                               : Effect::Possible;
  }
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Node))
    return of(Default->getExpr());
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&Node))
    return of(Default->getExpr());
  if (const auto *List = dyn_cast<InitListExpr>(&Node))
    return of(List->getArrayFiller());
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(&Node))
    return of(Opaque->getSourceExpr());
  return Value && Value->isTypeDependent() ? Effect::Unlikely : Effect::None;
}

Effect EffectFinder::of(const Stmt *Node) {
  if (!Node || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(Node))
    return Effect::None;
  const auto *Lambda = dyn_cast<LambdaExpr>(Node);
  Effect Worst = ofNodeAlone(*Node);
  // Another build may give a class a constructor or a destructor.
  if (const auto *Value = dyn_cast<Expr>(Node);
      Value && Value->isPRValue() && !Value->getType().isNull() &&
      Value->getType()->getBaseElementTypeUnsafe()->isRecordType() &&
      !holdsInEveryBuild({.Members = {Value->getType()}}, Use, Unit))
    Worst = std::max(Worst, Effect::Unlikely);
  for (const Stmt *Child : Node->children())
    if (Worst != Effect::Likely && !(Lambda && Child == Lambda->getBody()))
      Worst = std::max(Worst, of(Child));
  return Worst;
}

Effect effectOf(const Expr &Code, const TranslationUnit &Unit) {
  return EffectFinder(Code.getBeginLoc(), Unit).of(&Code);
}

/// Whether \p Init binds a reference to a temporary that must be destroyed.
static bool extendsGuard(const Stmt *Init) {
  if (!Init || isa<LambdaExpr>(Init))
    return false;
  const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(Init);
  return (Temporary && Temporary->getExtendingDecl() &&
          Temporary->getType().isDestructedType() &&
          !isPlainContainer(Temporary->getType())) ||
         llvm::any_of(Init->children(), extendsGuard);
}

bool isGuard(const VarDecl &Variable, const TranslationUnit &Unit) {
  const QualType Type = Variable.getType();
  if (Variable.isConstexpr())
    return containsNode(Variable.getInit(), runsInitializer);
  if (isPlainContainer(Type))
    return false;
  if (Type->isDependentType())
    return !Type->isPointerType();
  if (Type.isDestructedType() || extendsGuard(Variable.getInit()))
    return true;
  const auto *Construction = dyn_cast_or_null<CXXConstructExpr>(
      Variable.getInit() ? Variable.getInit()->IgnoreImplicit() : nullptr);
  return Construction && !EffectFinder(Variable.getLocation(), Unit)
                              .isPure(*Construction->getConstructor());
}

} // namespace clang::tidy::cann
