#include "checks/constness/UnsetMemory.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/Expressions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {

static bool callsAllocator(const Stmt *Node) {
  const StringRef Name = calleeNameOf(Node);
  return (Name.ends_with("alloc") || Name.ends_with("alloca") ||
          Name.ends_with("memalign")) &&
         Name != "calloc";
}

static bool allocates(const Stmt &Node) {
  return isa<CXXNewExpr>(Node) || callsAllocator(&Node);
}

/// g++ also tracks uninitialised memory out of a helper that it inlines.
static bool wrapsAllocator(const FunctionDecl &Function) {
  const Stmt *Body = Function.getBody();
  return Body &&
         Function.getASTContext().getSourceManager().isInMainFile(
             Body->getBeginLoc()) &&
         containsNode(Body, allocates);
}

/// Whether \p Constructor is trivial, or like `Page() {}` with plain members.
static bool setsNothing(const CXXConstructorDecl &Constructor) {
  if (Constructor.getParent()->isEmpty())
    return false;
  if (Constructor.isTrivial())
    return Constructor.isDefaultConstructor();
  const auto *Definition =
      cast_or_null<CXXConstructorDecl>(Constructor.getDefinition());
  return Definition &&
         Constructor.getASTContext().getSourceManager().isInMainFile(
             Definition->getLocation()) &&
         Definition->hasTrivialBody() &&
         llvm::all_of(Definition->inits(), [](const CXXCtorInitializer *Part) {
           const auto *Made = dyn_cast<CXXConstructExpr>(Part->getInit());
           return Made && setsNothing(*Made->getConstructor());
         });
}

static bool leavesUnset(const Expr *Init) {
  Init = Init ? Init->IgnoreParenCasts() : nullptr;
  if (const auto *New = dyn_cast_or_null<CXXNewExpr>(Init))
    return leavesUnset(New->getInitializer());
  if (const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Init))
    return !Made->requiresZeroInitialization() &&
           setsNothing(*Made->getConstructor());
  const auto *Call = dyn_cast_or_null<CallExpr>(Init);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return !Init || (Callee && Call->getType()->isPointerType() &&
                   (callsAllocator(Call) || wrapsAllocator(*Callee)));
}

namespace {

class UnsetMemoryFinder : public ConstDynamicRecursiveASTVisitor {
public:
  UnsetMemoryFinder() { ShouldVisitTemplateInstantiations = true; }

  bool VisitCXXMethodDecl(const CXXMethodDecl *Method) override {
    Current = Method;
    // A constructor runs on an object whose members are not all set yet.
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method)) {
      Given.insert(Method);
      for (const CXXCtorInitializer *Part : Constructor->inits())
        if (Part->isMemberInitializer())
          noteValue(*Part->getMember(), *Part->getInit());
    }
    return true;
  }
  bool VisitCallExpr(const CallExpr *Call) override {
    const FunctionDecl *Function = Call->getDirectCallee();
    if (Function && Function->getDefinition())
      noteUnsetArguments(*Call, *Function->getDefinition());
    return true;
  }
  bool VisitVarDecl(const VarDecl *Variable) override {
    if (Variable->isLocalVarDecl() && Variable->hasLocalStorage() &&
        (leavesUnset(Variable->getInit()) ||
         leadsToUnset(*Variable, *Variable->getInit())))
      Unset.insert(Variable);
    return true;
  }
  bool VisitBinaryOperator(const BinaryOperator *Operation) override {
    if (const auto *Target = dyn_cast_or_null<ValueDecl>(
            Operation->getLHS()->getReferencedDeclOfCallee());
        Target && Operation->getOpcode() == BO_Assign)
      noteValue(*Target, *Operation->getRHS());
    return true;
  }

  llvm::DenseSet<const DeclaratorDecl *> Given;

private:
  bool isUnset(const Expr &Operand) const {
    if (containsNode(&Operand, [&](const Stmt &Node) {
          const auto *Member = dyn_cast<MemberExpr>(&Node);
          return Member && Unset.contains(Member->getMemberDecl());
        }))
      return true;
    const Expr *Root = rootOf(Operand).Base;
    if (const auto *Choice = dyn_cast<ConditionalOperator>(Root))
      return isUnset(*Choice->getTrueExpr()) ||
             isUnset(*Choice->getFalseExpr());
    // `array.data()` and `array[0]` refer to the memory of `array`.
    if (const auto *Call = dyn_cast<CXXMemberCallExpr>(Root))
      return isUnset(*Call->getCallee());
    if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(Root))
      return isUnset(*Call->getArg(0));
    if (isa<CXXThisExpr>(Root))
      return Given.contains(Current);
    const auto *Name = dyn_cast<DeclRefExpr>(Root);
    return Name ? Unset.contains(Name->getDecl())
                : !isa<ParenListExpr>(Root) &&
                      Root->getType()->isPointerType() && leavesUnset(Root);
  }

  /// Whether \p Value makes \p Handle point or refer to uninitialised memory.
  bool leadsToUnset(const ValueDecl &Handle, const Expr &Value) const {
    return Handle.getType()->isPointerOrReferenceType() && isUnset(Value);
  }

  void noteValue(const ValueDecl &Handle, const Expr &Value) {
    if (leadsToUnset(Handle, Value))
      Unset.insert(&Handle);
  }

  void noteUnsetArguments(const CallExpr &Call,
                          const FunctionDecl &Definition) {
    if (isa<CXXMemberCallExpr>(Call) && isUnset(*Call.getCallee()))
      Given.insert(&Definition);
    // The first argument of a member operator is its object.
    const bool HasObject =
        isa<CXXOperatorCallExpr>(Call) && Definition.isCXXInstanceMember();
    if (HasObject && isUnset(*Call.getArg(0)))
      Given.insert(&Definition);
    for (const auto [Argument, Parameter] :
         llvm::zip(llvm::drop_begin(Call.arguments(), HasObject),
                   Definition.parameters()))
      if (leadsToUnset(*Parameter, *Argument)) {
        Given.insert(Parameter);
        Unset.insert(Parameter);
      }
  }

  /// The method that `this` belongs to.
  const CXXMethodDecl *Current = nullptr;
  llvm::DenseSet<const ValueDecl *> Unset;
};

} // namespace

llvm::DenseSet<const DeclaratorDecl *> givenUnsetMemory(ASTContext &Context) {
  UnsetMemoryFinder Finder;
  const SourceManager &SM = Context.getSourceManager();
  // Each pass follows unset memory one call deeper, as g++ does by inlining.
  constexpr int MostPasses = 4;
  for (int Pass = 0; Pass < MostPasses; ++Pass) {
    const size_t Known = Finder.Given.size();
    for (const Decl *D : Context.getTranslationUnitDecl()->noload_decls())
      if (!SM.isInSystemHeader(D->getLocation()))
        Finder.TraverseDecl(D);
    if (Finder.Given.size() == Known)
      break;
  }
  return std::move(Finder.Given);
}

} // namespace clang::tidy::cann
