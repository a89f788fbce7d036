// The Interpreter's control flow.

#include "checks/examples/model/Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::cann::examples {

static constexpr unsigned MaxSteps = 500'000;
static constexpr unsigned MaxNesting = 250;
/// A loop runs iteration by iteration until it has taken this many steps. Then
/// it is widened: states are joined until they stop changing. The idle count
/// restarts when a vector grows or a resource is used.
static constexpr unsigned IdleLoopSteps = 400;
static constexpr unsigned BusyLoopSteps = 40'000;

std::unique_ptr<Program> modelProgram(const FunctionDecl &Main) {
  auto Facts = std::make_unique<Program>(Main.getASTContext());
  Interpreter(*Facts).run(Main);
  Facts->chooseShownCalls();
  return Facts;
}

void Interpreter::run(const FunctionDecl &Main) {
  const Invocation Start{&Main, Main.getLocation()};
  Frame Outside{Start, 0, 0};
  Frames.push_back(&Outside);
  declareGlobals(*Context.getTranslationUnitDecl());
  Frames.pop_back();

  const Value Status = enter(Main, Start);
  Frames.push_back(&Outside);
  close(Locals, 0);
  Frames.pop_back();
  if (!isRunning() || Status.truth().value_or(false))
    return;
  for (Object *Made : Resources)
    Made->Held->IsLeaked = Mem.get(*Made).truth().value_or(false);
}

bool Interpreter::step() {
  if (++Steps > MaxSteps || Nesting > MaxNesting)
    giveUp();
  return isRunning();
}

void Interpreter::declareGlobals(const DeclContext &Scope) {
  for (const Decl *D : Scope.noload_decls()) {
    if (!isa<VarDecl, NamespaceDecl, LinkageSpecDecl>(D) || !isInMainFile(*D))
      continue;
    const auto *Variable = dyn_cast<VarDecl>(D);
    if (!Variable) {
      declareGlobals(*cast<DeclContext>(D));
      continue;
    }
    // Other files can change a global that a header declares.
    if (Variable->isTemplated() || !Variable->isThisDeclarationADefinition() ||
        !isInMainFile(*Variable->getCanonicalDecl()))
      continue;
    declare(*Variable);
    Globals[Variable->getCanonicalDecl()] = frame().Places[Variable];
  }
}

void Interpreter::declare(const VarDecl &Variable) {
  Facts.Names.insert(Variable.getIdentifier());
  const QualType Type = Variable.getType();
  if (Type->isReferenceType()) {
    const Value Referent = evaluate(Variable.getInit());
    frame().Places[&Variable] = Referent;
    return;
  }
  // An NRVO variable is built in the result object, which the caller destroys.
  Object *Made = Variable.isNRVOVariable() ? frame().Call.Result : nullptr;
  const bool IsResult = Made != nullptr;
  if (!IsResult) {
    Made = &Mem.create(Type, depth());
    Made->Variable = &Variable;
  }
  frame().Places[&Variable] = Value::addressOf(Made);
  // A mutable static keeps its value between calls, which is not modelled.
  if (Variable.isStaticLocal() && !Type.isConstant(Context))
    return Mem.escape(Value::addressOf(Made));
  if (Variable.hasGlobalStorage())
    zero(*Made);
  initialize(*Made, Variable.getInit());
  if (!IsResult && !Variable.isStaticLocal())
    Locals.push_back(Made);
}

void Interpreter::unwind(const std::vector<Object *> &Stack, size_t Count) {
  for (size_t I = Stack.size(); I > Count && isRunning(); --I) {
    Object &Dying = *Stack[I - 1];
    destroy(Dying, Dying.Type);
    Mem.erase(Dying);
  }
}

void Interpreter::close(std::vector<Object *> &Stack, size_t Count) {
  unwind(Stack, Count);
  Stack.resize(Count);
}

void Interpreter::execute(const Stmt *S) {
  if (!S || HasGivenUp)
    return;
  if (const auto Waiting = frame().PendingJumps.find(S);
      Waiting != frame().PendingJumps.end()) {
    Mem.join(Mem.Now, std::move(Waiting->second));
    frame().PendingJumps.erase(Waiting);
  }
  // Unreachable code may still contain the target of a pending jump.
  if (!step() && (frame().PendingJumps.empty() ||
                  !isa<CompoundStmt, SwitchCase, LabelStmt>(S)))
    return;

  const llvm::SaveAndRestore Nested(Nesting, Nesting + 1);
  const size_t LocalCount = Locals.size();
  const size_t TemporaryCount = Temporaries.size();
  dispatch(*S);
  close(Temporaries, TemporaryCount);
  if (!isa<DeclStmt, SwitchCase, LabelStmt>(S))
    close(Locals, LocalCount);
}

void Interpreter::dispatch(const Stmt &S) {
  if (const auto *E = dyn_cast<Expr>(&S)) {
    evaluate(E);
  } else if (const auto *Block = dyn_cast<CompoundStmt>(&S)) {
    for (const Stmt *Inner : Block->body())
      execute(Inner);
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D);
          Variable && !Variable->hasExternalStorage())
        declare(*Variable);
  } else if (const auto *If = dyn_cast<IfStmt>(&S)) {
    execute(If->getInit());
    branch(
        test(If->getCond(), If->getConditionVariableDeclStmt()),
        [&] { execute(If->getThen()); }, [&] { execute(If->getElse()); });
  } else if (const auto *For = dyn_cast<ForStmt>(&S)) {
    execute(For->getInit());
    loop(
        [&](auto) {
          return test(For->getCond(), For->getConditionVariableDeclStmt());
        },
        [&] { execute(For->getBody()); }, For->getInc());
  } else if (const auto *While = dyn_cast<WhileStmt>(&S)) {
    loop(
        [&](auto) {
          return test(While->getCond(), While->getConditionVariableDeclStmt());
        },
        [&] { execute(While->getBody()); });
  } else if (const auto *Do = dyn_cast<DoStmt>(&S)) {
    loop(
        [&](std::optional<int64_t> Iteration) {
          return test(Iteration == 0 ? nullptr : Do->getCond(), nullptr);
        },
        [&] { execute(Do->getBody()); });
  } else if (const auto *RangeFor = dyn_cast<CXXForRangeStmt>(&S)) {
    executeRangeFor(*RangeFor);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(&S)) {
    executeSwitch(*Switch);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
    const VarDecl *Named = Return->getNRVOCandidate();
    executeReturn(Named && Named->isNRVOVariable() ? nullptr
                                                   : Return->getRetValue());
  } else if (isa<BreakStmt, ContinueStmt>(S)) {
    jump(isa<ContinueStmt>(S));
  } else if (const auto *Goto = dyn_cast<GotoStmt>(&S)) {
    // The scopes that a goto leaves are not worked out, so whatever a local
    // with a destructor refers to escapes.
    for (Object *Local : llvm::drop_begin(Locals, frame().LocalCount))
      if (Local->Type.isDestructedType())
        Mem.escapeReadOnly(Value::addressOf(Local));
    Mem.join(frame().PendingJumps[Goto->getLabel()->getStmt()], Mem.leave());
  } else if (const auto *Case = dyn_cast<SwitchCase>(&S)) {
    execute(Case->getSubStmt());
  } else if (const auto *Label = dyn_cast<LabelStmt>(&S)) {
    execute(Label->getSubStmt());
  } else if (const auto *Attributed = dyn_cast<AttributedStmt>(&S)) {
    execute(Attributed->getSubStmt());
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(&S)) {
    execute(Try->getTryBlock());
  } else if (!isa<NullStmt>(S)) {
    giveUp();
  }
}

std::optional<bool> Interpreter::test(const Expr *Condition,
                                      const DeclStmt *Variable) {
  execute(Variable);
  const size_t TemporaryCount = Temporaries.size();
  const std::optional<bool> Holds =
      Condition ? evaluate(Condition).truth() : true;
  close(Temporaries, TemporaryCount);
  return Holds;
}

void Interpreter::branch(std::optional<bool> Condition,
                         llvm::function_ref<void()> Then,
                         llvm::function_ref<void()> Else) {
  if (Condition)
    return *Condition ? Then() : Else();
  State Before = Mem.Now;
  Then();
  State AfterThen = std::exchange(Mem.Now, std::move(Before));
  Else();
  Mem.join(Mem.Now, std::move(AfterThen));
}

void Interpreter::loop(
    llvm::function_ref<std::optional<bool>(std::optional<int64_t>)> Test,
    llvm::function_ref<void()> Body, const Expr *Increment) {
  JumpTarget Loop{true, Locals.size()};
  frame().Targets.push_back(&Loop);
  const unsigned Start = Steps;
  bool IsWidening = false;
  for (int64_t Iteration = 0; step(); ++Iteration) {
    const State Before = IsWidening ? Mem.Now : State();
    const std::optional<bool> Repeats =
        Test(IsWidening ? std::nullopt : std::optional(Iteration));
    if (Repeats != true)
      Mem.join(Loop.Breaks, Repeats ? Mem.leave() : Mem.Now);
    Body();
    close(Locals, Loop.LocalCount);
    Mem.join(Mem.Now, std::exchange(Loop.Continues, State()));
    execute(Increment);

    if (IsWidening && isRunning()) {
      Mem.join(Mem.Now, Before);
      if (Mem.Now.Known == Before.Known)
        break;
    }
    // The first iteration is exempt from the idle limit, for `do {} while (0)`.
    IsWidening |= !Repeats || Steps - Start > BusyLoopSteps ||
                  (Iteration > 0 &&
                   Steps - std::max(Start, LastProgress) > IdleLoopSteps);
  }
  frame().Targets.pop_back();
  Mem.Now = std::move(Loop.Breaks);
}

void Interpreter::executeRangeFor(const CXXForRangeStmt &For) {
  execute(For.getInit());
  execute(For.getRangeStmt());
  Object *Range = Mem.objectAt(
      placeOf(*cast<VarDecl>(For.getRangeStmt()->getSingleDecl())));
  if (Range && !Range->isSequence()) {
    Mem.escape(Value::addressOf(Range));
    Range = nullptr;
  }
  const std::optional<int64_t> Length =
      Range ? Mem.get(*Range).number() : std::nullopt;

  // The loop variable is initialised from `*__begin`.
  const auto &Begin = *cast<VarDecl>(For.getBeginStmt()->getSingleDecl());
  Object &Iterator = Mem.create(Begin.getType(), depth());
  frame().Places[&Begin] = Value::addressOf(&Iterator);
  Locals.push_back(&Iterator);
  loop(
      [&](std::optional<int64_t> Iteration) -> std::optional<bool> {
        if (Range)
          Mem.set(Iterator, Value::elementOf(*Range, Iteration));
        if (!Length || !Iteration)
          return std::nullopt;
        return *Iteration < *Length;
      },
      [&] {
        execute(For.getLoopVarStmt());
        execute(For.getBody());
      });
}

void Interpreter::executeSwitch(const SwitchStmt &Switch) {
  execute(Switch.getInit());
  execute(Switch.getConditionVariableDeclStmt());
  std::optional<int64_t> Chosen = evaluate(Switch.getCond()).number();
  SmallVector<const SwitchCase *> Entries;
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Label = Switch.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (Case && Case->caseStmtIsGNURange())
      return giveUp();
    if (!Case)
      Default = Label;
    else if (!Chosen || evaluate(Case->getLHS()).number() == Chosen)
      Entries.push_back(Label);
  }

  JumpTarget Target{false, Locals.size()};
  if (!Chosen || Entries.empty())
    (Default ? frame().PendingJumps[Default] : Target.Breaks) = Mem.Now;
  for (const SwitchCase *Label : Entries)
    frame().PendingJumps[Label] = Mem.Now;
  Mem.leave();
  frame().Targets.push_back(&Target);
  execute(Switch.getBody());
  frame().Targets.pop_back();
  Mem.join(Mem.Now, std::move(Target.Breaks));
}

void Interpreter::jump(bool IsContinue) {
  for (JumpTarget *Target : llvm::reverse(frame().Targets)) {
    if (IsContinue && !Target->IsLoop)
      continue;
    unwind(Locals, Target->LocalCount);
    return Mem.join(IsContinue ? Target->Continues : Target->Breaks,
                    Mem.leave());
  }
}

void Interpreter::executeReturn(const Expr *Result) {
  Value Returned;
  if (Result && frame().Call.Result)
    initialize(*frame().Call.Result, Result);
  else
    Returned = evaluate(Result);
  unwind(Temporaries, frame().TemporaryCount);
  unwind(Locals, frame().LocalCount);
  if (isRunning())
    frame().Exits.emplace_back(Mem.leave(), Returned);
}

} // namespace clang::tidy::cann::examples
