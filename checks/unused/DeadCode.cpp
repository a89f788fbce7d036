#include "checks/unused/DeadCode.h"
#include "checks/support/Suppressions.h"
#include "checks/unused/Effects.h"
#include "checks/unused/HiddenUses.h"
#include "checks/unused/RemovalPlan.h"

namespace clang::tidy::cann {

/// A header's names are there for its includers. Compilers still warn of those
/// that each includer gets an unused copy of.
static bool isWarnedOfInHeader(const NamedDecl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return !Function->getMostRecentDecl()->isInlined() &&
           !Function->isTemplated();
  const auto &Variable = cast<VarDecl>(D);
  return !Variable.getType().isConstQualified() && !Variable.isInline() &&
         !Variable.getType()->isReferenceType() &&
         !Variable.getType().isDestructedType();
}

/// Such a variable is never removed.
static bool isWrittenByMacro(const Name &Unread) {
  return llvm::any_of(Unread.Writes, [](const Write &Store) {
    return Store.Whole->getExprLoc().isMacroID();
  });
}

namespace {

/// Tells what it means that nothing reads a name.
class Judge {
public:
  Judge(const Usage &Found, const TranslationUnit &Unit)
      : Unit(Unit), SM(Unit.sources()), Hidden(Found, Unit) {}

  /// Nothing if it is right as it stands.
  std::optional<Disuse> verdictOn(const Name &Unread);
  bool mayHaveUnseenUse(const Name &Unread) const {
    return Hidden.mayComeFromElsewhere(Unread);
  }

private:
  bool hasPurpose(const Name &Unread) const;
  std::optional<Disuse> verdictAtFileScope(const Name &Unread);

  const TranslationUnit &Unit;
  const SourceManager &SM;
  HiddenUses Hidden;
};

} // namespace

/// Guards, and the variables through which a file registers something.
bool Judge::hasPurpose(const Name &Unread) const {
  const auto *Variable = dyn_cast<VarDecl>(Unread.Declaration);
  if (!Variable || Unread.Kind == NameKind::Parameter)
    return false;
  return isGuard(*Variable, Unit) ||
         (Unread.isAtFileScope() && Variable->getInit() &&
          !Variable->isConstexpr() &&
          effectOf(*Variable->getInit(), Unit) >= Effect::Possible);
}

std::optional<Disuse> Judge::verdictAtFileScope(const Name &Unread) {
  const NamedDecl &D = *Unread.Declaration;
  const FileID File = SM.getFileID(SM.getFileLoc(D.getLocation()));
  const bool IsShared = Unit.isShared(File) || D.getLocation().isMacroID();
  if (IsShared && !isWarnedOfInHeader(D))
    return std::nullopt;
  // A header that is parsed alone has no user to judge by.
  const FileID Main = SM.getMainFileID();
  if (!isSourceName(SM.getFileEntryRefForID(Main)->getName()) ||
      hasPurpose(Unread) || Hidden.inIncludedFile(Unread))
    return std::nullopt;
  return IsShared || Hidden.inOtherConfiguration(Unread)
             ? Disuse::NeededElsewhere
             : Disuse::Unused;
}

std::optional<Disuse> Judge::verdictOn(const Name &Unread) {
  const SourceLocation Loc = Unread.Declaration->getLocation();
  if (Unread.IsExempt || SM.isInSystemMacro(Loc))
    return std::nullopt;
  if (Unread.isAtFileScope())
    return verdictAtFileScope(Unread);
  if (hasPurpose(Unread))
    return std::nullopt;
  if (Unread.Kind != NameKind::Parameter &&
      (SM.getFileLoc(Loc) != SM.getSpellingLoc(Loc) ||
       (!isWrittenByMacro(Unread) && Hidden.inOtherConfiguration(Unread))))
    return Disuse::NeededElsewhere;
  return Unread.Writes.empty() ? Disuse::Unused : Disuse::OnlyWritten;
}

/// Clang also knows of uses that are written nowhere, such as a call that an
/// instantiation finds through its arguments.
static bool isUnread(const Name &Candidate) {
  if (Candidate.Reads > 0)
    return false;
  const auto *Variable = dyn_cast<VarDecl>(Candidate.Declaration);
  return !Candidate.Declaration->isReferenced() || Candidate.IsRecursive ||
         !Candidate.Writes.empty() ||
         (Variable &&
          (Variable->isCXXCondDecl() || isa<DecompositionDecl>(Variable)));
}

static bool isUndecided(const Name &Unread) {
  return Unread.Kind == NameKind::Variable &&
         cast<VarDecl>(Unread.Declaration)->getType()->isDependentType();
}

/// g++ does not mind a constant or inline function that only another
/// configuration uses.
static bool isSparedByGcc(const Name &Unread, Disuse How) {
  return How == Disuse::NeededElsewhere && Unread.isAtFileScope() &&
         !isWarnedOfInHeader(*Unread.Declaration);
}

DeadCode findDeadCode(const ASTContext &Context, const TranslationUnit &Unit,
                      llvm::function_ref<bool(NameKind)> IsReported) {
  const Suppressions Suppressed;
  const Usage Found = findUsage(Context, Unit);
  Judge Court(Found, Unit);
  DeadCode Result;
  std::vector<const Name *> Roots;
  llvm::DenseMap<const Name *, size_t> Positions;
  for (const Name &Each : Found.Names) {
    if (!IsReported(Each.Kind) || !isUnread(Each))
      continue;
    const std::optional<Disuse> How = Court.verdictOn(Each);
    if (!How && isUndecided(Each))
      Result.Undecided.insert(Each.Declaration->getLocation());
    if (!How || isSparedByGcc(Each, *How))
      continue;
    if (*How != Disuse::NeededElsewhere && Each.Kind != NameKind::Parameter) {
      Roots.push_back(&Each);
      Positions[&Each] = Result.Names.size();
    }
    Result.Names.push_back({Each.Declaration, Each.Kind, *How, {}});
  }

  const auto Classify = [&](const Name &Unread) -> Fate {
    const std::optional<Disuse> How = Court.verdictOn(Unread);
    if (!How)
      return {isUndecided(Unread) && !Unread.IsExempt ? Fate::MustStayRead
                                                      : Fate::MayStay};
    if (*How == Disuse::NeededElsewhere ||
        Suppressed.cover(*Unread.Declaration, Unit))
      return {Fate::MustStayRead};
    if (Unread.Kind != NameKind::Parameter && Court.mayHaveUnseenUse(Unread))
      return {Fate::Goes, Risk::OtherConfiguration};
    return {Fate::Goes,
            IsReported(Unread.Kind) ? Risk::None : Risk::OtherCheckIsOff};
  };
  for (auto &[Root, Planned] : planRemovals(Roots, Classify, Found, Unit))
    Result.Names[Positions[Root]].Removal = std::move(Planned);
  return Result;
}

} // namespace clang::tidy::cann
