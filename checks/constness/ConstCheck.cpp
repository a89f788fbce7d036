#include "checks/constness/ConstCheck.h"
#include "checks/analysis/Access.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/Mentions.h"
#include "checks/constness/UnsetMemory.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

static bool isDiscarded(NodePath Path) {
  return llvm::any_of(Path.take_back(3), [](const Stmt *Around) {
    const auto *Cast = dyn_cast<CastExpr>(Around);
    return Cast && Cast->getCastKind() == CK_ToVoid;
  });
}

static void addUse(NodePath Path, Relation Start, Uses &Sum) {
  const Access Found = classifyAccess(Path, Start);
  Sum.NeedsMutable =
      Found.Kind == Access::Assigns || Found.Kind == Access::Escapes;
  Sum.IsUsed |= !isDiscarded(Path);
  Sum.ChangesOverload |= Found.ChangesOverload;
  Sum.Deciding.push_back(Found.Deciding);
  if (Found.Kind == Access::Passes)
    Sum.PassedTo.push_back(Found.Receiver);
}

/// Fills in the uses of each of \p Subjects in the definition \p Function.
static void classifyUses(const FunctionDecl &Function,
                         llvm::SmallDenseMap<Subject, Uses> &Subjects) {
  forEachMention(Function, [&](NodePath Path) {
    const auto *Name = dyn_cast<DeclRefExpr>(Path.back());
    const auto Known = Subjects.find(
        Name ? Subject(dyn_cast<ParmVarDecl>(Name->getDecl())) : &Function);
    if (Known == Subjects.end() || Known->second.NeedsMutable)
      return;
    if (Name)
      return addUse(Path,
                    Known->first->getType()->isPointerType()
                        ? Relation::PointerVariable
                        : Relation::Object,
                    Known->second);
    if (isa<CXXThisExpr>(Path.back()))
      return addUse(Path, Relation::Pointer, Known->second);
    // A generic lambda names members with no `this` in the tree.
    const auto *Overloaded = dyn_cast<UnresolvedMemberExpr>(Path.back());
    Known->second.NeedsMutable = !Overloaded || Overloaded->isImplicitAccess();
  });
}

static const FunctionDecl &functionOf(Subject Candidate) {
  if (const auto *Function = dyn_cast<FunctionDecl>(Candidate))
    return *Function;
  return *cast<FunctionDecl>(Candidate->getDeclContext());
}

/// Templates are left out: no translation unit sees all their instantiations.
static bool isPlainDefinition(const FunctionDecl &Function) {
  return Function.doesThisDeclarationHaveABody() && Function.getBody() &&
         !Function.isImplicit() && !Function.isDefaulted() &&
         !Function.isTemplated() &&
         Function.getTemplatedKind() == FunctionDecl::TK_NonTemplate &&
         Function.getLocation().isFileID();
}

void ConstCheck::registerMatchers(MatchFinder *Finder) {
  Finder->addMatcher(functionDecl(isDefinition()).bind("function"), this);
}

void ConstCheck::check(const MatchFinder::MatchResult &Result) {
  const auto &Function = *Result.Nodes.getNodeAs<FunctionDecl>("function");
  if (!unit().isOwn(Result.SourceManager->getFileID(Function.getLocation())) ||
      !isPlainDefinition(Function))
    return;
  const SmallVector<Subject> Subjects = subjectsOf(Function);
  if (Subjects.empty() || hasDictatedSignature(Function))
    return;
  llvm::SmallDenseMap<Subject, Uses> Found;
  for (const Subject Each : Subjects)
    Found.try_emplace(Each);
  classifyUses(Function, Found);
  for (const Subject Each : Subjects)
    if (!Found[Each].NeedsMutable && isWorthReporting(Each, Found[Each]))
      Candidates.try_emplace(Each, std::move(Found[Each]));
}

FileEdit ConstCheck::surround(SourceLocation Loc, StringRef Before,
                              StringRef After) const {
  const std::optional<FileSpan> Span = unit().writtenSpan(SourceRange(Loc));
  return Span ? replace(Span, Before + unit().spellingOf(*Span) + After)
              : FileEdit();
}

FileSpan ConstCheck::textAround(Subject Candidate) const {
  return unit().expandedSpan(functionOf(Candidate).getSourceRange());
}

bool ConstCheck::isSignaturePinned(const FunctionDecl &Function) const {
  const auto IsOutOfReach = [&](const FunctionDecl *Declaration) {
    return !appliesTo(unit().fileOf(Declaration->getLocation()));
  };
  const FileSpan Whole = textAround(&Function);
  const auto Query =
      References.TypeQueries.lower_bound({Whole.File, Whole.Begin});
  return References.AddressTaken.contains(Function.getFirstDecl()) ||
         llvm::any_of(Function.redecls(), IsOutOfReach) ||
         (Query != References.TypeQueries.end() && Whole.contains(*Query)) ||
         hasConstTwin(Function) || isNamedAsValueInHeader(Function, unit());
}

/// Whether \p Receiver, which \p Giver is passed to, will become const too. One
/// under NOLINT is meant to stay as it is.
bool ConstCheck::canRelyOn(Subject Receiver, Subject Giver) const {
  return Candidates.contains(Receiver) &&
         readableDefinition(functionOf(Receiver), Giver->getLocation()) &&
         !unit().isSuppressed(Receiver->getLocation(), info().nolintNames());
}

/// Drops each candidate that is passed, directly or not, to a subject that
/// stays non-const. Functions that call each other become const together.
void ConstCheck::dropUnsupported() {
  llvm::DenseMap<Subject, SmallVector<Subject, 2>> Givers;
  llvm::SetVector<Subject> Dropped;
  for (const auto &[Giver, Found] : Candidates)
    for (const Subject Receiver : Found.PassedTo) {
      Givers[Receiver].push_back(Giver);
      if (!canRelyOn(Receiver, Giver))
        Dropped.insert(Giver);
    }
  for (size_t I = 0; I < Dropped.size(); ++I)
    Dropped.insert_range(Givers.lookup(Dropped[I]));
  Candidates.remove_if(
      [&](const auto &Entry) { return Dropped.contains(Entry.first); });
}

/// Standard templates probe for names such as `size`. C++20 and C++23 add
/// others, such as `midpoint`, as templates that a call may prefer to a const
/// parameter.
static bool competesWithStandardLibrary(StringRef Name) {
  return llvm::is_contained(
      {"size",         "data",       "empty",       "begin",      "end",
       "rbegin",       "rend",       "get",         "swap",       "erase",
       "erase_if",     "ssize",      "to_address",  "to_array",   "midpoint",
       "construct_at", "shift_left", "shift_right", "bind_front", "bind_back",
       "println"},
      Name);
}

/// Whether all calls are in this file and would resolve as before with `const`.
bool ConstCheck::hasOnlyPlainCalls(const FunctionDecl &Function) const {
  const SourceManager &SM = unit().sources();
  const auto IsShared = [&](const FunctionDecl *Declaration) {
    return unit().isShared(SM.getFileID(Declaration->getLocation()));
  };
  const FileSpan Whole = textAround(&Function);
  // Clang drops g++'s `access` attribute, which may declare a write.
  const SourceText &Source = unit().text(Whole.File);
  if (!Source.mentionsOf("read_write").empty() ||
      !Source.mentionsOf("write_only").empty())
    return false;
  // A comment such as "not const on purpose" would become false.
  if (isCommentedWith(Function.getBeginLoc(), "const", unit()))
    return false;
  const auto Mentions = [&](StringRef Word) {
    return !unit().mentionsOf(Word, Whole).empty();
  };
  // Constructors and operators take part in conversions that no call shows.
  return !Function.isExternallyVisible() && Function.getIdentifier() &&
         !competesWithStandardLibrary(Function.getName()) &&
         llvm::none_of(Function.redecls(), IsShared) &&
         !hasOverloads(Function) &&
         !References.OverloadedAtCalls.contains(Function.getDeclName()) &&
         !isNamedAsValueInMacro(Function, unit()) &&
         !Mentions("__PRETTY_FUNCTION__") && !Mentions("typeid");
}

/// The fix holds the edits of every subject that \p Candidate is passed on to,
/// so it compiles whichever other fixes are taken.
Fix ConstCheck::proposeFix(Subject Candidate) {
  llvm::SmallSetVector<Subject, 8> Needed;
  Needed.insert(Candidate);
  Fix Mend = plainFix({}, {});
  bool IsPlain = true;
  for (size_t I = 0; I < Needed.size(); ++I) {
    const Uses &Found = Candidates.find(Needed[I])->second;
    Needed.insert_range(Found.PassedTo);
    const FunctionDecl &Function = functionOf(Needed[I]);
    IsPlain &=
        unit().cached(&Function, [&] { return hasOnlyPlainCalls(Function); }) &&
        !Found.ChangesOverload && !GivenUnsetMemory.contains(Needed[I]);
    const FileSpan Own = textAround(&Function);
    Mend.Assumed->Text.push_back(Own);
    llvm::append_range(Mend.Assumed->Code, Found.Deciding);
    Mend.Assumed->Declarations.push_back(Needed[I]);
    if (Function.getReturnType()->isPointerOrReferenceType())
      Mend.Assumed->Declarations.push_back(&Function);
    Mend.Assumed->Internal.push_back(&Function);
    Mend.Assumed->AllUses.push_back({&Function, {Own.File, 0, UINT_MAX}});
    for (const FunctionDecl *Declaration : Function.redecls())
      Mend.Edits.push_back(addConst(Needed[I], *Declaration));
  }
  if (!IsPlain)
    Mend.Caveat = "add 'const' if no other source or configuration relies on "
                  "the signature, and calls still reach equivalent overloads";
  return Mend;
}

static std::vector<Note> noteAtDeclaration(const FunctionDecl &Definition) {
  if (Definition.isFirstDecl())
    return {};
  return {{Definition.getFirstDecl()->getLocation(), "declared here"}};
}

void ConstCheck::finish() {
  dropUnsupported();
  if (Candidates.empty())
    return;
  References = findFunctionReferences(ast());
  GivenUnsetMemory = givenUnsetMemory(ast());
  Candidates.remove_if([&](const auto &Entry) {
    return isSignaturePinned(functionOf(Entry.first));
  });
  dropUnsupported();
  for (const Subject Candidate : llvm::make_first_range(Candidates))
    report(Candidate->getLocation(), messageFor(Candidate),
           proposeFix(Candidate),
           {.Notes = noteAtDeclaration(functionOf(Candidate))});
}

} // namespace clang::tidy::cann
