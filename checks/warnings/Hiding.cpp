#include "checks/warnings/Hiding.h"
#include "checks/analysis/Declarations.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/ScopedHashTable.h"

namespace clang::tidy::cann {
namespace {

class ScopeWalker {
public:
  void walkFunction(const FunctionDecl &Function);

  std::vector<LocalName> Names;

private:
  void declare(const Decl &Declaration, SourceLocation ScopeEnd);
  void walk(const Stmt *Node, SourceLocation ScopeEnd);
  void walkLambda(const LambdaExpr &Lambda, SourceLocation ScopeEnd);

  using Table =
      llvm::ScopedHashTable<const IdentifierInfo *, const NamedDecl *>;
  Table Visible;
  Table::ScopeTy Outermost{Visible};
};

} // namespace

void ScopeWalker::declare(const Decl &Declaration, SourceLocation ScopeEnd) {
  if (const auto *Decomposition = dyn_cast<DecompositionDecl>(&Declaration))
    for (const BindingDecl *Binding : Decomposition->bindings())
      declare(*Binding, ScopeEnd);
  if (!canShadow(Declaration))
    return;
  const auto &Named = cast<NamedDecl>(Declaration);
  // The variables behind a range-based for have reserved names.
  if (!Named.getIdentifier() || Named.getName().starts_with("__"))
    return;
  const NamedDecl *Outer = Visible.lookup(Named.getIdentifier());
  // The parameters of an expanded pack share one name.
  if (Outer && Outer->getLocation() == Named.getLocation())
    return;
  // An alias may be declared again in its own scope.
  if (Named.getPreviousDecl())
    return;
  Names.push_back({&Named, ScopeEnd, Outer});
  Visible.insert(Named.getIdentifier(), &Named);
}

void ScopeWalker::walkLambda(const LambdaExpr &Lambda,
                             SourceLocation ScopeEnd) {
  for (const Expr *Captured : Lambda.capture_inits())
    walk(Captured, ScopeEnd);
  // g++ allows `[x = std::move(x)]`.
  for (const LambdaCapture &Capture : Lambda.explicit_captures())
    if (Lambda.isInitCapture(&Capture))
      Visible.insert(Capture.getCapturedVar()->getIdentifier(),
                     Capture.getCapturedVar());
  walkFunction(*Lambda.getCallOperator());
}

void ScopeWalker::walk(const Stmt *Node, SourceLocation ScopeEnd) {
  if (!Node)
    return;
  std::optional<Table::ScopeTy> Scope;
  const bool OpensScope =
      isa<CompoundStmt, IfStmt, ForStmt, CXXForRangeStmt, WhileStmt, SwitchStmt,
          CXXCatchStmt, LambdaExpr>(Node);
  if (OpensScope) {
    Scope.emplace(Visible);
    ScopeEnd = Node->getEndLoc();
  }

  if (const auto *Lambda = dyn_cast<LambdaExpr>(Node)) {
    walkLambda(*Lambda, ScopeEnd);
  } else if (const auto *Statement = dyn_cast<DeclStmt>(Node)) {
    for (const Decl *Declaration : Statement->decls()) {
      declare(*Declaration, ScopeEnd);
      if (const auto *Variable = dyn_cast<VarDecl>(Declaration))
        walk(Variable->getInit(), ScopeEnd);
    }
  } else {
    if (const auto *Catch = dyn_cast<CXXCatchStmt>(Node);
        Catch && Catch->getExceptionDecl())
      declare(*Catch->getExceptionDecl(), ScopeEnd);
    for (const Stmt *Child : Node->children())
      walk(Child, ScopeEnd);
  }
}

void ScopeWalker::walkFunction(const FunctionDecl &Function) {
  const SourceLocation End = Function.getEndLoc();
  for (const ParmVarDecl *Parameter : Function.parameters())
    declare(*Parameter, End);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      if (Initializer->isWritten())
        walk(Initializer->getInit(), End);
  walk(Function.getBody(), End);
}

std::vector<LocalName> localNamesOf(const FunctionDecl &Function) {
  ScopeWalker Walker;
  Walker.walkFunction(Function);
  return std::move(Walker.Names);
}

static const NamedDecl *findMember(const CXXRecordDecl &Class,
                                   DeclarationName Name) {
  if (const DeclContext::lookup_result Found = Class.lookup(Name);
      !Found.empty())
    return Found.front()->getUnderlyingDecl();
  for (const CXXBaseSpecifier &Base : Class.bases()) {
    const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl();
    if (!Parent || !Parent->hasDefinition() || Parent == &Class)
      continue;
    if (const NamedDecl *Found = findMember(*Parent->getDefinition(), Name))
      return Found;
  }
  return nullptr;
}

const NamedDecl *findMember(const FunctionDecl &Function,
                            DeclarationName Name) {
  const DeclContext *Owner = Function.getParent();
  // A lambda may stand in a member's default initializer.
  if (isLambdaCallOperator(&Function))
    Owner = Owner->getParent();
  const auto *Class = dyn_cast<CXXRecordDecl>(Owner);
  return Class ? findMember(*Class, Name) : nullptr;
}

static bool isFunctionPointer(const NamedDecl &Local) {
  const auto *Value = dyn_cast<ValueDecl>(&Local);
  return Value && (Value->getType()->isFunctionPointerType() ||
                   Value->getType()->isMemberFunctionPointerType());
}

/// g++ looks only in the innermost namespace that the function is written in.
static const NamedDecl *hiddenGlobal(const NamedDecl &Local,
                                     const FunctionDecl &Function) {
  const SourceManager &SM = Function.getASTContext().getSourceManager();
  for (const NamedDecl *Found :
       Function.getLexicalParent()->getEnclosingNamespaceContext()->lookup(
           Local.getDeclName())) {
    const SourceLocation First = Found->getCanonicalDecl()->getLocation();
    if (canBeShadowed(*Found) && First.isValid() &&
        SM.isBeforeInTranslationUnit(First, Local.getLocation()))
      return Found;
  }
  return nullptr;
}

const NamedDecl *hiddenNonLocal(const NamedDecl &Local,
                                const FunctionDecl &Function) {
  // FunctionDecl::isStatic() is false for a definition outside the class.
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  const NamedDecl *Member = Method && Method->isStatic()
                                ? nullptr
                                : findMember(Function, Local.getDeclName());
  if (!Member)
    return Function.isTemplateInstantiation() ? nullptr
                                              : hiddenGlobal(Local, Function);
  if (Member->getAsFunction())
    return isFunctionPointer(Local) ? Member : nullptr;
  return isa<TagDecl>(Member) ? nullptr : Member;
}

} // namespace clang::tidy::cann
