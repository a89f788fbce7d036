#include "checks/analysis/Usage.h"
#include "checks/analysis/References.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::cann {

/// The variable whose own storage holds \p Target: `s` for `s.rows[1]`.
static const DeclRefExpr *holderOf(const Expr *Target) {
  const auto [Base, IsInside] = rootOf(*Target);
  const auto *Holder = IsInside ? dyn_cast<DeclRefExpr>(Base) : nullptr;
  const auto *Variable =
      Holder ? dyn_cast<VarDecl>(Holder->getDecl()) : nullptr;
  return Variable && Variable->isLocalVarDeclOrParm() &&
                 !Variable->hasExternalStorage() &&
                 !Variable->getType().isDestructedType() &&
                 !Variable->getType()->isReferenceType()
             ? Holder
             : nullptr;
}

/// The one declaration that stands for \p D, its redeclarations and its
/// instantiations.
static const Decl *identityOf(const NamedDecl &D) {
  const NamedDecl *Meant = D.getUnderlyingDecl();
  if (const auto *Binding = dyn_cast<BindingDecl>(Meant))
    return Binding->getDecomposedDecl();
  if (const FunctionDecl *Function = Meant->getAsFunction()) {
    const FunctionTemplateDecl *Template = Function->getPrimaryTemplate();
    Meant = Template ? Template->getTemplatedDecl() : Function;
  }
  return Meant->getCanonicalDecl();
}

static bool isKeptOnPurpose(const NamedDecl &D) {
  const auto *Value = dyn_cast<ValueDecl>(&D);
  if (Value && !Value->getType().isNull()) {
    const auto *Alias = Value->getType()->getAs<TypedefType>();
    const TagDecl *Tag = Value->getType()->getAsTagDecl();
    if ((Alias && Alias->getDecl()->hasAttr<UnusedAttr>()) ||
        (Tag && Tag->hasAttr<UnusedAttr>()))
      return true;
  }
  return llvm::any_of(
      D.getMostRecentDecl()->attrs(),
      llvm::IsaPred<UnusedAttr, UsedAttr, RetainAttr, SectionAttr, CleanupAttr,
                    ConstructorAttr, DestructorAttr, AsmLabelAttr>);
}

static bool isInternal(const NamedDecl &D, StorageClass Storage) {
  return !D.isExternallyVisible() &&
         (Storage == SC_Static || D.isInAnonymousNamespace() ||
          D.getFormalLinkage() == Linkage::Internal);
}

static bool mayNotBeInstantiated(const Stmt &Node) {
  const auto *If = dyn_cast<IfStmt>(&Node);
  return (If && If->isConstexpr()) || isa<CXXFoldExpr, PackExpansionExpr>(Node);
}

/// Whether only this source can call the function. An inline method is left
/// out, as it is part of its class's interface.
static bool isCandidate(const FunctionDecl &Function) {
  if (Function.isDeleted() || Function.isDefaulted() ||
      isa<CXXDeductionGuideDecl>(Function) ||
      Function.getFriendObjectKind() != Decl::FOK_None)
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!Method)
    return isInternal(Function, Function.getStorageClass());
  const FunctionDecl *Definition = Method->getDefinition();
  return Method->getIdentifier() && Method->isInAnonymousNamespace() &&
         !Method->isVirtual() && !Method->isTemplated() && Definition &&
         !Definition->isInlined();
}

namespace {

class UsageFinder : public ReferenceVisitor {
public:
  UsageFinder(Usage &Found, const ASTContext &Context)
      : Found(Found), Context(Context) {}

  bool TraverseDecl(const Decl *D) override {
    const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
    llvm::SaveAndRestore Inside(
        CurrentFunction, Function ? identityOf(*Function) : CurrentFunction);
    return ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }
  bool dataTraverseStmtPre(const Stmt *Node) override {
    OptionalDepth += mayNotBeInstantiated(*Node);
    return true;
  }
  bool dataTraverseStmtPost(const Stmt *Node) override {
    OptionalDepth -= mayNotBeInstantiated(*Node);
    return true;
  }
  bool TraverseCompoundStmt(const CompoundStmt *Block) override;
  bool TraverseLambdaExpr(const LambdaExpr *Lambda) override;

  bool VisitVarDecl(const VarDecl *Variable) override;
  bool VisitFunctionDecl(const FunctionDecl *Function) override;
  bool VisitTypedefNameDecl(const TypedefNameDecl *Alias) override {
    if (Scope && Alias->getDeclContext()->isFunctionOrMethod())
      declare(*Alias, NameKind::Typedef);
    return true;
  }
  bool VisitStmt(const Stmt *Node) override;
  bool visitReference(const Reference &Use) override;
  bool VisitCXXThisExpr(const CXXThisExpr *This) override {
    noteCaptureUse(nullptr, This->getLocation());
    return true;
  }

private:
  Name &declare(const NamedDecl &D, NameKind Kind);
  void declareParameters(const FunctionDecl &Function);
  void noteStatement(const Stmt *Statement, const CompoundStmt *Block);

  void noteCaptureUse(const ValueDecl *Variable, SourceLocation Loc);

  Usage &Found;
  const ASTContext &Context;
  llvm::DenseMap<const Decl *, Name *> Known;
  llvm::DenseSet<const Decl *> OwnStatements;
  llvm::DenseSet<const Stmt *> NotReads;
  llvm::DenseMap<SourceLocation, Name *> LastDeclarator;
  const Decl *CurrentFunction = nullptr;
  const CompoundStmt *Scope = nullptr;
  unsigned OptionalDepth = 0;
  /// The last statement of `({ ... })` is its value.
  llvm::DenseSet<const Stmt *> BlockValues;
  SmallVector<const LambdaExpr *, 2> Lambdas;
};

} // namespace

Name &UsageFinder::declare(const NamedDecl &D, NameKind Kind) {
  Name *&Entry = Known[identityOf(D)];
  if (Entry)
    return *Entry;
  Entry = &Found.Names.emplace_back(Name{&D, Kind});
  Entry->IsExempt = isKeptOnPurpose(D);
  if (Kind == NameKind::Parameter || Kind == NameKind::Function)
    return *Entry;
  Entry->Scope = Scope;
  Entry->IsOwnStatement = !Scope || OwnStatements.contains(&D);
  if (Name *Previous = std::exchange(LastDeclarator[D.getBeginLoc()], Entry)) {
    Previous->Next = Entry;
    Entry->Previous = Previous;
  }
  return *Entry;
}

void UsageFinder::declareParameters(const FunctionDecl &Function) {
  if (!Function.doesThisDeclarationHaveABody() || !Function.getBody() ||
      Function.isDefaulted() || Function.hasAttr<NakedAttr>())
    return;
  for (const ParmVarDecl *Parameter : Function.parameters())
    if (Parameter->getIdentifier())
      declare(*Parameter, NameKind::Parameter);
}

bool UsageFinder::VisitVarDecl(const VarDecl *Variable) {
  if (Variable->isImplicit() || Variable->isInitCapture() ||
      Variable->isExceptionVariable() || Variable->isStaticDataMember() ||
      Variable->getDescribedVarTemplate() ||
      isa<ParmVarDecl, VarTemplateSpecializationDecl>(Variable))
    return true;
  Name &Declared = declare(*Variable, NameKind::Variable);
  if (!Variable->isLocalVarDecl() &&
      !isInternal(*Variable, Variable->getStorageClass()))
    Declared.IsExempt = true;
  return true;
}

bool UsageFinder::VisitFunctionDecl(const FunctionDecl *Function) {
  if (Function->getPrimaryTemplate()) {
    // An explicit specialisation needs its template.
    if (Name *Template = Known.lookup(identityOf(*Function)))
      Template->IsExempt = true;
  } else if (isCandidate(*Function)) {
    declare(*Function, NameKind::Function);
  }
  declareParameters(*Function);
  return true;
}

bool UsageFinder::TraverseCompoundStmt(const CompoundStmt *Block) {
  llvm::SaveAndRestore Inside(Scope, Block);
  for (const Stmt *Statement : Block->body()) {
    if (!BlockValues.contains(Statement))
      noteStatement(Statement, Block);
    TraverseStmt(Statement);
  }
  return true;
}

bool UsageFinder::TraverseLambdaExpr(const LambdaExpr *Lambda) {
  declareParameters(*Lambda->getCallOperator());
  Lambdas.push_back(Lambda);
  ConstDynamicRecursiveASTVisitor::TraverseLambdaExpr(Lambda);
  Lambdas.pop_back();
  return true;
}

/// Notes statements that are not directly in a block, as in `if (c) x = 1;`.
bool UsageFinder::VisitStmt(const Stmt *Node) {
  if (const auto *Block = dyn_cast<StmtExpr>(Node))
    BlockValues.insert(Block->getSubStmt()->body_back());
  if (const auto *If = dyn_cast<IfStmt>(Node)) {
    noteStatement(If->getThen(), nullptr);
    noteStatement(If->getElse(), nullptr);
  } else if (const auto *For = dyn_cast<ForStmt>(Node)) {
    for (const Stmt *Part : std::initializer_list<const Stmt *>{
             For->getInit(), For->getInc(), For->getBody()})
      noteStatement(Part, nullptr);
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(Node)) {
    noteStatement(Range->getBody(), nullptr);
  } else if (const auto *While = dyn_cast<WhileStmt>(Node)) {
    noteStatement(While->getBody(), nullptr);
  } else if (const auto *Case = dyn_cast<SwitchCase>(Node)) {
    noteStatement(Case->getSubStmt(), nullptr);
  } else if (const auto *Label = dyn_cast<LabelStmt>(Node)) {
    noteStatement(Label->getSubStmt(), nullptr);
  }
  return true;
}

void UsageFinder::noteStatement(const Stmt *Statement,
                                const CompoundStmt *Block) {
  if (const auto *Group = dyn_cast_or_null<DeclStmt>(Statement); Group && Block)
    OwnStatements.insert_range(Group->decls());
  const auto *Whole = dyn_cast_or_null<Expr>(Statement);
  std::optional<Write> Store = Whole ? asWrite(*Whole) : std::nullopt;
  const DeclRefExpr *Holder = Store ? holderOf(Store->Target) : nullptr;
  Name *Written = Holder ? Known.lookup(Holder->getDecl()) : nullptr;
  if (!Written)
    return;
  Store->Block = Block;
  Written->Writes.push_back(*Store);
  NotReads.insert(Holder);
  if (Store->Value && !Store->Value->HasSideEffects(Context))
    forEachMention(Store->Value, [&](NodePath Path) {
      if (const auto *Use = dyn_cast<DeclRefExpr>(Path.back());
          Use && Use->getDecl() == Holder->getDecl())
        NotReads.insert(Use);
    });
}

/// \p Variable is null for `this`.
void UsageFinder::noteCaptureUse(const ValueDecl *Variable,
                                 SourceLocation Loc) {
  for (const LambdaExpr *Lambda : Lambdas)
    for (const LambdaCapture &Capture : Lambda->explicit_captures())
      if (Capture.capturesVariable() ? Capture.getCapturedVar() == Variable
                                     : !Variable)
        Found.CaptureUses.emplace_back(Loc, Lambda->getBeginLoc());
}

bool UsageFinder::visitReference(const Reference &Use) {
  if (!Use.Target || Use.Is == Reference::Declaration)
    return true;
  if (const auto *Named = dyn_cast_or_null<DeclRefExpr>(Use.Node)) {
    noteCaptureUse(Named->getDecl(), Use.Loc);
    // `if (int x = f())` tests x through a reference that nobody wrote.
    if (Use.Loc == Use.Target->getLocation() || NotReads.contains(Named))
      return true;
  }
  const Decl *Identity = identityOf(*Use.Target);
  Name *Target = Known.lookup(Identity);
  if (!Target)
    return true;
  if (Identity == CurrentFunction) {
    Target->IsRecursive = true;
    return true;
  }
  // Reads in a header must not count: which of its bodies are parsed varies.
  const SourceManager &SM = Context.getSourceManager();
  if (Target->isAtFileScope() &&
      !SM.isWrittenInMainFile(SM.getFileLoc(Use.Loc)))
    return true;
  ++Target->Reads;
  Found.Reads.push_back(
      {Use.Loc, Target, OptionalDepth > 0 && !Target->isAtFileScope()});
  return true;
}

NameInScope inScope(const Name &Subject, const TranslationUnit &Unit) {
  const auto [File, Begin] = Unit.placeOf(Subject.Declaration->getLocation());
  // A template may call a function that is declared after it.
  FileSpan Scope{File, Subject.Kind == NameKind::Function ? 0 : Begin,
                 UINT_MAX};
  if (Subject.Scope)
    if (const auto [EndFile, End] = Unit.placeOf(Subject.Scope->getRBracLoc());
        EndFile == File)
      Scope.End = End;
  return {Subject.Declaration, Scope};
}

Usage findUsage(const ASTContext &Context, const TranslationUnit &Unit) {
  Usage Found;
  UsageFinder(Found, Context).traverseOwnCode(Context, Unit);
  return Found;
}

} // namespace clang::tidy::cann
