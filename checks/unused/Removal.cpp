#include "checks/unused/Removal.h"
#include "checks/analysis/Effects.h"
#include "checks/support/LineRemover.h"
#include "checks/unused/PlainShape.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::cann {

StringRef caveatFor(Risk Taken) {
  switch (Taken) {
  case Risk::None:
    return "";
  case Risk::LeavesUnused:
    return "remove it, and deal with what that leaves unused";
  case Risk::Layout:
    return "remove it, and mend the comments and the indentation around it";
  case Risk::EmptiesBlock:
    return "remove it if no use of it was forgotten; a block is left empty";
  case Risk::OtherBuild:
    return "remove it if no other build needs it, or what it reads";
  case Risk::NotPlain:
    return "remove it if it is not there to stop a build or to bring in code";
  case Risk::DropsCall:
    return "remove it if working out its value has no effect";
  case Risk::DiscardsResult:
    return "remove it and keep the call, if the result needs no check";
  case Risk::DropsFunction:
    return "remove the unused function if no call of it was forgotten";
  }
  llvm_unreachable("covered switch");
}

/// Whether \p Value can stand as a statement with no new warning.
static bool canStandAlone(const Expr &Value) {
  const Expr *Bare = Value.IgnoreUnlessSpelledInSource();
  if (const auto *Binary = dyn_cast<BinaryOperator>(Bare))
    return Binary->isAssignmentOp();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Bare))
    return Unary->isIncrementDecrementOp();
  const auto *Call = dyn_cast<CallExpr>(Bare);
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Bare);
  if (!Call || Call->isTypeDependent() ||
      (Operator && Operator->getOperator() != OO_Call))
    return false;
  const Decl *Callee = Call->getCalleeDecl();
  return Callee && !Call->hasUnusedResultAttr(Callee->getASTContext()) &&
         !Callee->hasAttr<PureAttr>() && !Callee->hasAttr<ConstAttr>();
}

/// `struct Handle *h;` is the first declaration of Handle too.
static bool introducesTag(const NamedDecl &D) {
  const auto *Alias = dyn_cast<TypedefNameDecl>(&D);
  const Type *Named =
      (Alias ? Alias->getUnderlyingType() : cast<ValueDecl>(D).getType())
          .getTypePtr();
  while (Named->getPointeeOrArrayElementType() != Named)
    Named = Named->getPointeeOrArrayElementType();
  const TagDecl *Tag = Named->getAsTagDecl();
  const SourceLocation First =
      Tag ? Tag->getFirstDecl()->getLocation() : SourceLocation();
  return First.isValid() && D.getASTContext().getSourceManager().isPointWithin(
                                First, D.getBeginLoc(), D.getLocation());
}

static bool mayPrecedeStatement(const RawToken &Tok) {
  return Tok.isOneOf(tok::semi, tok::l_brace, tok::r_brace);
}

namespace {

/// Collects the spans to delete. A cut*() method returns false if it cannot.
class Cutter {
public:
  Cutter(FileID File, Premises &Assumed, const TranslationUnit &Unit)
      : File(File), Assumed(Assumed), Unit(Unit), Source(Unit.text(File)) {}

  bool cutDeclarator(const Name &Unused,
                     llvm::function_ref<bool(const Name &)> IsGone);
  bool cutWrite(const Write &Store);
  bool cutFunction(const FunctionDecl &Function);
  void take(Risk Taken) { Result.Taken = std::max(Result.Taken, Taken); }

  Removal Result;

private:
  const RawToken *firstToken(SourceRange Range) const;
  const RawToken *lastToken(SourceRange Range) const;
  const RawToken *tokenAfter(SourceRange Range) const;
  SourceRange rangeOf(const NamedDecl &D) const;
  bool mayBeGovernedElsewhere(const RawToken &First) const;
  const RawToken *startWithAttributes(SourceRange Range) const;
  const RawToken *declaratorStart(const NamedDecl &D) const;
  bool mayMisleadByIndent(const RawToken &First, const RawToken &Last) const;
  bool cut(unsigned Begin, unsigned End);
  bool cutStatement(SourceRange Range);
  bool cutUpToValue(SourceRange Statement, const Expr &Value);
  bool leadsComment(const RawToken &Comma) const;
  bool cutDeclarators(const Name &First, const Name &Last);
  bool canDrop(const Expr &Code);

  FileID File;
  Premises &Assumed;
  const TranslationUnit &Unit;
  const SourceText &Source;
};

} // namespace

const RawToken *Cutter::firstToken(SourceRange Range) const {
  const std::optional<FileSpan> Span = Unit.writtenSpan(Range);
  if (!Span || Span->File != File)
    return nullptr;
  // A macro may use its argument twice, or make a string of it.
  for (const MacroUse *Macro : Unit.macroUsesAt(*Span))
    if (Macro->Span.Begin < Span->Begin || Macro->Span.End > Span->End)
      return nullptr;
  return Source.tokenAt(Span->Begin);
}

const RawToken *Cutter::lastToken(SourceRange Range) const {
  return firstToken(Range) ? Source.tokenAt(Unit.writtenSpan(Range)->End - 1)
                           : nullptr;
}

const RawToken *Cutter::tokenAfter(SourceRange Range) const {
  const RawToken *Last = lastToken(Range);
  return Last ? Source.codeAfter(*Last) : nullptr;
}

/// Clang's range of `int x(3)` leaves out the last parenthesis.
SourceRange Cutter::rangeOf(const NamedDecl &D) const {
  const RawToken *After = tokenAfter(D.getSourceRange());
  return After && After->is(tok::r_paren)
             ? SourceRange(D.getBeginLoc(), Source.location(After->Begin))
             : D.getSourceRange();
}

/// Whether an `else` in an inactive #if branch or a `#pragma omp` may govern
/// the statement at \p First, and would govern the next one after the removal.
bool Cutter::mayBeGovernedElsewhere(const RawToken &First) const {
  const auto IsInactive = [&](const RawToken &Tok) {
    return !Unit.inactiveIn({File, Tok.Begin, Tok.Begin + 1}).empty();
  };
  bool EndsBranch = false;
  for (const RawToken *At = Source.codeBefore(First);
       At && (At->InDirective || IsInactive(*At));
       At = Source.codeBefore(*At)) {
    if (At->InDirective ? Source.spelling(*At) == "omp"
                        : EndsBranch && !mayPrecedeStatement(*At))
      return true;
    EndsBranch = At->InDirective;
  }
  return false;
}

/// Clang's ranges leave out leading attributes and empty macros.
const RawToken *Cutter::startWithAttributes(SourceRange Range) const {
  const RawToken *First = firstToken(Range);
  const RawToken *Before = First ? Source.codeBefore(*First) : nullptr;
  while (Before && !Before->InDirective && Before->is(tok::r_square)) {
    First = Source.blocks().partnerOf(*Before);
    if (First > Before)
      return nullptr;
    Before = Source.codeBefore(*First);
  }
  if (!Before || mayPrecedeStatement(*Before))
    return First;
  if (Before->InDirective)
    return mayBeGovernedElsewhere(*First) ? nullptr : First;
  // A macro that is a whole statement may need no semicolon.
  const fixits::Lines &Lines = Source.lines();
  return Before->is(tok::r_paren) &&
                 Lines.indexOf(Before->Begin) < Lines.indexOf(First->Begin) &&
                 !Unit.macroUsesAt({File, Before->Begin, Before->End}).empty()
             ? First
             : nullptr;
}

/// The `*` of `int *const p`; null for a member pointer and other rarities.
const RawToken *Cutter::declaratorStart(const NamedDecl &D) const {
  const RawToken *Start = firstToken(D.getLocation());
  for (const RawToken *At = Start; At && (At = Source.codeBefore(*At));) {
    if (At->isOneOf(tok::star, tok::amp, tok::ampamp, tok::l_paren))
      Start = At;
    else if (!llvm::is_contained({"const", "volatile"}, Source.spelling(*At)))
      return At->isOneOf(tok::raw_identifier, tok::greater, tok::greatergreater,
                         tok::comma) &&
                     !Source.spelling(*At).starts_with("__restrict")
                 ? Start
                 : nullptr;
  }
  return nullptr;
}

/// Whether, with the statement gone, the next one may look as if an `if` or a
/// loop governed it. g++ warns of that.
bool Cutter::mayMisleadByIndent(const RawToken &First,
                                const RawToken &Last) const {
  const fixits::Lines &Lines = Source.lines();
  const RawToken *Next = Source.codeAfter(Last);
  if (!Next)
    return false;
  const unsigned NextLine = Lines.at(Next->Begin).Begin;
  if (NextLine > Last.Begin)
    return Next->Begin - NextLine > First.Begin - Lines.at(First.Begin).Begin;
  return llvm::any_of(
      ArrayRef<StringRef>{"if", "for", "while", "else"}, [&](StringRef Word) {
        return !Source.mentionsOf(Word, NextLine, Lines.at(Next->Begin).End)
                    .empty();
      });
}

bool Cutter::cut(unsigned Begin, unsigned End) {
  Result.Spans.push_back({File, Begin, End});
  return !Unit.hasDirective(Result.Spans.back());
}

/// \p Range stops short of the semicolon.
bool Cutter::cutStatement(SourceRange Range) {
  const RawToken *First = startWithAttributes(Range);
  const RawToken *Semicolon = tokenAfter(Range);
  if (!First || !Semicolon || !Semicolon->is(tok::semi))
    return false;
  if (Source.blocks().before(*First).Kind == BlockKind::Code &&
      mayMisleadByIndent(*First, *Semicolon))
    take(Risk::Layout);
  if (sharesComment(*First, *Semicolon, Source))
    take(Risk::Layout);
  Assumed.Text.push_back({File, First->Begin, Semicolon->End});
  return cut(First->Begin, Semicolon->End);
}

/// Turns `x = Launch();` into `Launch();`.
bool Cutter::cutUpToValue(SourceRange Statement, const Expr &Value) {
  const RawToken *First = startWithAttributes(Statement);
  const RawToken *Kept = firstToken(Value.getSourceRange());
  const RawToken *Semicolon = tokenAfter(Value.getSourceRange());
  take(Risk::DiscardsResult);
  return First && Kept && Semicolon && Semicolon->is(tok::semi) &&
         Source.spelling(*Source.codeBefore(*Kept)).ends_with('=') &&
         canStandAlone(Value) && cut(First->Begin, Kept->Begin);
}

bool Cutter::canDrop(const Expr &Code) {
  const Effect Lost = effectOf(Code, Unit);
  if (Lost != Effect::None && Lost != Effect::Likely)
    take(Risk::DropsCall);
  Assumed.Code.push_back(&Code);
  return Lost != Effect::Likely;
}

/// Whether a comment after \p Comma may be about the next declarator.
bool Cutter::leadsComment(const RawToken &Comma) const {
  const RawToken &Next = *Source.codeAfter(Comma);
  const RawToken &Last = *(&Next - 1);
  const auto LineOf = [&](const RawToken &Tok) {
    return Source.lines().indexOf(Tok.Begin);
  };
  return Last.is(tok::comment) &&
         (LineOf(Last) != LineOf(Comma) || LineOf(Last) == LineOf(Next));
}

/// Cuts out neighbouring declarators and one comma, unless a comment about a
/// declarator that stays would go too.
bool Cutter::cutDeclarators(const Name &First, const Name &Last) {
  const RawToken *End = lastToken(rangeOf(*Last.Declaration));
  const RawToken *Separator = tokenAfter(rangeOf(*Last.Declaration));
  const RawToken *Start = declaratorStart(*First.Declaration);
  if (!Separator || !Start)
    return false;
  const RawToken *Before = Source.codeBefore(*Start);
  if (Separator->is(tok::semi))
    return Before->is(tok::comma) && Before + 1 == Start &&
           cut(Before->Begin, End->End);
  if (!Separator->is(tok::comma) || leadsComment(*Separator))
    return false;
  // In `int* a, b` only the space after the comma parts `int` from `b`.
  const unsigned Following = Source.codeAfter(*Separator)->Begin;
  if (Before->End == Start->Begin && !Before->is(tok::comma))
    return Separator->End < Following && cut(Start->Begin, Separator->End);
  return cut(Start->Begin, Following);
}

bool Cutter::cutDeclarator(const Name &Unused,
                           llvm::function_ref<bool(const Name &)> IsGone) {
  const NamedDecl &D = *Unused.Declaration;
  if (!Unused.IsOwnStatement || isa<DecompositionDecl>(D) ||
      D.getMostRecentDecl() != D.getCanonicalDecl())
    return false;
  if (!hasPlainShape(D))
    take(Risk::NotPlain);
  Assumed.Declarations.push_back(&D);
  Assumed.AllUses.push_back(inScope(Unused, Unit));
  if (Unused.isAtFileScope())
    Assumed.Internal.push_back(&D);

  const auto *Variable = dyn_cast<VarDecl>(&D);
  const Expr *Init = Variable ? Variable->getInit() : nullptr;
  // Working out a constant can only stop the build.
  const bool HasEffect = Init && !canDrop(*Init);
  if (HasEffect && Variable->isConstexpr())
    take(Risk::NotPlain);
  else if (HasEffect)
    return Variable->hasLocalStorage() && !Unused.Previous &&
           cutUpToValue(D.getSourceRange(), *Init);

  const Name *First = &Unused;
  const Name *Last = &Unused;
  while (First->Previous && IsGone(*First->Previous))
    First = First->Previous;
  while (Last->Next && IsGone(*Last->Next))
    Last = Last->Next;
  if (First->Previous || Last->Next)
    return cutDeclarators(*First, *Last);

  // `enum { A } e;` and `int f(), x;` declare something else as well.
  const std::optional<FileSpan> Head =
      Unit.writtenSpan({D.getBeginLoc(), First->Declaration->getLocation()});
  const RawToken *Start = declaratorStart(*First->Declaration);
  return Head && !introducesTag(D) &&
         !(Start && Source.codeBefore(*Start)->is(tok::comma)) &&
         llvm::none_of(
             Unit.tokensOf(*Head),
             [](const RawToken &Tok) { return Tok.is(tok::l_brace); }) &&
         cutStatement(rangeOf(*Last->Declaration));
}

bool Cutter::cutWrite(const Write &Store) {
  if (!Store.Block || Store.Target->getType().isVolatileQualified() ||
      Store.Whole->getExprLoc().isMacroID() || !canDrop(*Store.Target))
    return false;
  if (!hasPlainShape(*Store.Whole))
    take(Risk::NotPlain);
  const SourceRange Range = Store.Whole->getSourceRange();
  return Store.Value && !canDrop(*Store.Value)
             ? cutUpToValue(Range, *Store.Value)
             : cutStatement(Range);
}

bool Cutter::cutFunction(const FunctionDecl &Function) {
  // Another configuration may use an operator without naming it.
  if (!Function.getIdentifier() || isa<CXXMethodDecl>(Function) ||
      Function.getFriendObjectKind() != Decl::FOK_None ||
      Function.getLexicalDeclContext()->isFunctionOrMethod() ||
      Function.getLocation().isMacroID())
    return false;
  take(Risk::DropsFunction);
  const Decl *Template = Function.getDescribedFunctionTemplate();
  const SourceRange Range = (Template ? Template : &Function)->getSourceRange();
  const RawToken *First = startWithAttributes(Range);
  const RawToken *Last = lastToken(Range);
  if (!First)
    return false;
  if (const RawToken *After = tokenAfter(Range); After && After->is(tok::semi))
    Last = After;
  // The comment directly above describes it, unless it heads the file.
  if (Function.doesThisDeclarationHaveABody()) {
    const RawToken *Top = Source.codeBefore(*First)
                              ? Source.commentsAbove(*First).begin()
                              : First;
    while (First != Top && !hasWiderSubject(Source.spelling(*(First - 1))))
      --First;
    return cut(First->Begin, Last->End);
  }
  // A prototype may share its statement with other names.
  const RawToken *Start = declaratorStart(Function);
  return Last->is(tok::semi) && Start &&
         !Source.codeBefore(*Start)->is(tok::comma) &&
         cut(First->Begin, Last->End);
}

std::optional<Removal> removalOf(const Name &Unused,
                                 llvm::function_ref<bool(const Name &)> IsGone,
                                 Premises &Assumed,
                                 const TranslationUnit &Unit) {
  const NamedDecl &D = *Unused.Declaration;
  const FileID File = Unit.sources().getFileID(D.getLocation());
  if (!Unit.isOwn(File) || Unit.isReentered(File) ||
      (Unused.isAtFileScope() && Unit.isShared(File)))
    return std::nullopt;

  Cutter Cut(File, Assumed, Unit);
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    for (const FunctionDecl *Each : Function->redecls())
      if (!Cut.cutFunction(*Each))
        return std::nullopt;
    return Cut.Result;
  }
  if (const auto *Variable = dyn_cast<VarDecl>(&D);
      Variable && (Variable->getType().isVolatileQualified() ||
                   Variable->getType()->isVariablyModifiedType()))
    return std::nullopt;
  if (!Cut.cutDeclarator(Unused, IsGone) ||
      !llvm::all_of(Unused.Writes,
                    [&](const Write &Store) { return Cut.cutWrite(Store); }))
    return std::nullopt;
  llvm::SmallDenseMap<const CompoundStmt *, unsigned> StatementsCut;
  for (const Write &Store : Unused.Writes)
    if (Store.Block != Unused.Scope &&
        ++StatementsCut[Store.Block] == Store.Block->size())
      Cut.take(Risk::EmptiesBlock);
  return Cut.Result;
}

} // namespace clang::tidy::cann
