#include "checks/analysis/FunctionFlow.h"
#include "checks/analysis/Access.h"
#include "checks/analysis/Mentions.h"
#include "clang/Basic/Builtins.h"

namespace clang::tidy::cann {

const FunctionFlow *FunctionFlow::of(const VarDecl &Variable,
                                     const TranslationUnit &Unit) {
  const auto *Function = dyn_cast<FunctionDecl>(Variable.getDeclContext());
  if (!Variable.hasLocalStorage() || !Function || !Function->getBody())
    return nullptr;
  return &Unit.shared<std::map<const FunctionDecl *, FunctionFlow>>()
              .try_emplace(Function, *Function, Unit)
              .first->second;
}

FunctionFlow::FunctionFlow(const FunctionDecl &Function,
                           const TranslationUnit &Unit)
    : Function(Function), Unit(Unit) {
  forEachMention(Function, [&](NodePath Path) {
    const auto *Use = dyn_cast<DeclRefExpr>(Path.back());
    if (!Use || !isa<VarDecl>(Use->getDecl()))
      return;
    const Stmt *Inner = Use;
    for (const Stmt *Around : llvm::reverse(Path))
      if (const auto *Lambda = dyn_cast<LambdaExpr>(Around))
        Lambdas[std::exchange(Inner, Lambda)] = Lambda;

    const Access Found = classifyAccess(Path);
    if (Found.Kind == Access::Reads || Found.IsIndirect)
      return;
    Changes &Known = Variables[Use->getDecl()];
    if (Found.Kind == Access::Assigns &&
        !Use->refersToEnclosingVariableOrCapture())
      Known.Writes.push_back(Found.Write);
    else
      Known.Escapes = true;
  });
}

const FunctionFlow::Graph &FunctionFlow::graphOf(const Stmt &Body) const {
  const auto [Entry, IsNew] = Graphs.try_emplace(&Body);
  Graph &Built = Entry->second;
  if (!IsNew)
    return Built;
  CFG::BuildOptions Options;
  // A condition that is constant here may have another value in another build.
  Options.PruneTriviallyFalseEdges = false;
  Built.Blocks =
      CFG::buildCFG(&Function, const_cast<Stmt *>(&Body),
                    &Function.getASTContext(), Options.setAllAlwaysAdd());
  if (Built.Blocks)
    for (const CFGBlock *Block : *Built.Blocks)
      for (const auto [Index, Element] : llvm::enumerate(*Block))
        if (const auto Step = Element.getAs<CFGStmt>();
            Step && isa<DeclRefExpr, LambdaExpr>(Step->getStmt()))
          Built.Places[Step->getStmt()] = {Block, Index};
  return Built;
}

static bool implies(const Expr *Condition, bool Outcome,
                    FunctionFlow::Test Suffices) {
  Condition = Condition->IgnoreUnlessSpelledInSource()->IgnoreParenImpCasts();
  if (const auto *Call = dyn_cast<CallExpr>(Condition);
      Call && Call->getBuiltinCallee() == Builtin::BI__builtin_expect)
    return implies(Call->getArg(0), Outcome, Suffices);
  if (const auto *Not = dyn_cast<UnaryOperator>(Condition);
      Not && Not->getOpcode() == UO_LNot)
    return implies(Not->getSubExpr(), !Outcome, Suffices);
  const auto *Logic = dyn_cast<BinaryOperator>(Condition);
  if (!Logic || !Logic->isLogicalOp())
    return Suffices(*Condition, Outcome);
  return Logic->getOpcode() == (Outcome ? BO_LAnd : BO_LOr) &&
         (implies(Logic->getLHS(), Outcome, Suffices) ||
          implies(Logic->getRHS(), Outcome, Suffices));
}

/// Searches backwards from \p Use for a path that has no guard.
bool FunctionFlow::isGuardedIn(const Stmt &Body, const Stmt &Use,
                               ArrayRef<const Expr *> Writes,
                               Test Suffices) const {
  const auto IsWrite = [&](const Stmt &Node) {
    return llvm::is_contained(Writes, &Node);
  };
  const auto IsGuard = [&](const CFGBlock &From, const CFGBlock *To) {
    const Expr *Condition = From.getLastCondition();
    if (!Condition || isa<SwitchStmt>(From.getTerminatorStmt()))
      return false;
    const bool Outcome = *From.succ_begin() == To;
    return *From.succ_begin() != *From.succ_rbegin() &&
           implies(Condition, Outcome, Suffices) &&
           !containsNode(Condition, IsWrite) &&
           isUsedInEveryBuild(Condition->getExprLoc(), Use.getBeginLoc(), Unit);
  };

  SmallVector Pending = {graphOf(Body).Places.lookup(&Use)};
  llvm::SmallPtrSet<const CFGBlock *, 16> Seen;
  while (!Pending.empty()) {
    const auto [Block, Count] = Pending.pop_back_val();
    // The graph lacks the edges that lead to a `catch`.
    if (!Block || Block == &Block->getParent()->getEntry() ||
        isa_and_nonnull<CXXCatchStmt>(Block->getLabel()))
      return false;
    for (size_t Index = 0; Index < Count; ++Index)
      if (const auto Step = (*Block)[Index].getAs<CFGStmt>();
          Step && IsWrite(*Step->getStmt()))
        return false;
    for (const CFGBlock *From : Block->preds())
      if (From && !IsGuard(*From, Block) && Seen.insert(From).second)
        Pending.emplace_back(From, From->size());
  }
  return true;
}

bool FunctionFlow::isGuarded(const DeclRefExpr &Use, Test Suffices) const {
  const Changes Known = Variables.lookup(Use.getDecl());
  for (const Stmt *At = &Use; At && !Known.Escapes;) {
    const LambdaExpr *Around = Lambdas.lookup(At);
    if (isGuardedIn(Around ? *Around->getBody() : *Function.getBody(), *At,
                    Known.Writes, Suffices))
      return true;
    // A lambda may run after the variable has changed.
    At = Known.Writes.empty() ? Around : nullptr;
  }
  return false;
}

} // namespace clang::tidy::cann
