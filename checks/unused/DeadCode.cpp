#include "checks/unused/DeadCode.h"
#include "checks/analysis/Effects.h"
#include "checks/unused/PlainShape.h"
#include "checks/unused/RemovalPlan.h"
#include "clang/Basic/DiagnosticSema.h"

namespace clang::tidy::cann {

static StringRef checkFor(NameKind Kind) {
  switch (Kind) {
  case NameKind::Variable:
    return "cann-unused-variable";
  case NameKind::Parameter:
    return "cann-unused-parameter";
  case NameKind::Function:
    return "cann-unused-function";
  case NameKind::Typedef:
    return "cann-unused-typedef";
  }
  llvm_unreachable("covered switch");
}

static bool isSilencedByPragma(const Name &Unread,
                               const TranslationUnit &Unit) {
  const bool IsSet = !Unread.Writes.empty();
  unsigned Warning = diag::warn_unused_local_typedef;
  if (Unread.Kind == NameKind::Variable)
    Warning =
        IsSet ? diag::warn_unused_but_set_variable : diag::warn_unused_variable;
  else if (Unread.Kind == NameKind::Parameter)
    Warning = IsSet ? diag::warn_unused_but_set_parameter
                    : diag::warn_unused_parameter;
  else if (Unread.Kind == NameKind::Function)
    Warning = diag::warn_unused_function;
  return isSilencedByPragma(Warning, Unread.Declaration->getLocation(), Unit);
}

/// Whether an included file may use the file-scope name \p Unread. This
/// searches tokens, as the file's function bodies may not have been parsed.
static bool isNamedInHeader(const Name &Unread, const TranslationUnit &Unit) {
  const NamedDecl &D = *Unread.Declaration;
  const SourceManager &SM = Unit.sources();
  const auto MayUse = [&](SourceLocation Mention) {
    return llvm::none_of(D.redecls(),
                         [&](const Decl *Other) {
                           return SM.getFileLoc(Other->getLocation()) ==
                                  Mention;
                         }) &&
           (Unread.Kind == NameKind::Function ||
            SM.isBeforeInTranslationUnit(D.getLocation(), Mention));
  };
  for (const FileID File : Unit.ownFiles().drop_front())
    for (const RawToken *Tok : Unit.text(File).mentionsOf(D.getNameAsString()))
      if (MayUse(Unit.text(File).location(Tok->Begin)))
        return true;
  return false;
}

/// Whether compilers warn of an unused \p D even in a header, as they do of
/// `static int count;` but not of a constant or an inline function.
static bool isWarnedOfInHeader(const NamedDecl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return !Function->getMostRecentDecl()->isInlined() &&
           !Function->isTemplated();
  const auto &Variable = cast<VarDecl>(D);
  return !Variable.getType().isConstQualified() && !Variable.isInline() &&
         !Variable.getType()->isReferenceType() &&
         !Variable.getType().isDestructedType();
}

/// A variable that a macro assigns to is never removed.
static bool isWrittenByMacro(const Name &Unread) {
  return llvm::any_of(Unread.Writes, [](const Write &Store) {
    return Store.Whole->getExprLoc().isMacroID();
  });
}

/// Whether \p Unread is an RAII guard, or a global that may register something.
static bool hasPurpose(const Name &Unread, const TranslationUnit &Unit) {
  const auto *Variable = dyn_cast<VarDecl>(Unread.Declaration);
  if (!Variable || Unread.Kind == NameKind::Parameter)
    return false;
  if (isGuard(*Variable, Unit))
    return true;
  if (!Unread.isAtFileScope() || Variable->isConstexpr())
    return false;
  return (Variable->getInit() &&
          effectOf(*Variable->getInit(), Unit) >= Effect::Possible) ||
         (!Variable->isUsableInConstantExpressions(Variable->getASTContext()) &&
          instantiatesTemplate(*Variable));
}

static std::optional<Disuse> disuseAtFileScope(const Name &Unread,
                                               const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  const NamedDecl &D = *Unread.Declaration;
  const FileID File = Unit.fileOf(D.getLocation());
  const bool IsShared = Unit.isShared(File) || D.getLocation().isMacroID();
  if (IsShared && !isWarnedOfInHeader(D))
    return std::nullopt;
  // When the main file is a header, its users are not in this translation unit.
  const FileID Main = SM.getMainFileID();
  if (!isSourceName(SM.getFileEntryRefForID(Main)->getName()) ||
      hasPurpose(Unread, Unit) || isNamedInHeader(Unread, Unit) ||
      isNamedInString(D.getNameAsString(), Unit))
    return std::nullopt;
  return IsShared || hasUnreadMention(inScope(Unread, Unit), Unit)
             ? Disuse::NeededElsewhere
             : Disuse::Unused;
}

/// How to report the unread name \p Unread; nothing if it is fine as it is.
static std::optional<Disuse> disuseOf(const Name &Unread,
                                      const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  const SourceLocation Loc = Unread.Declaration->getLocation();
  if (Unread.IsExempt || SM.isInSystemMacro(Loc) ||
      isSilencedByPragma(Unread, Unit))
    return std::nullopt;
  if (Unread.isAtFileScope())
    return disuseAtFileScope(Unread, Unit);
  if (hasPurpose(Unread, Unit))
    return std::nullopt;
  if (Unread.Kind != NameKind::Parameter &&
      (!Unit.isWrittenInPlace(Loc) ||
       (!isWrittenByMacro(Unread) &&
        hasUnreadMention(inScope(Unread, Unit), Unit))))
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

/// \p IsReported tells whether the check for a kind of name is on.
static DeadCode findDeadCode(const ASTContext &Context,
                             const TranslationUnit &Unit,
                             llvm::function_ref<bool(NameKind)> IsReported,
                             llvm::function_ref<bool(FileID)> MayEdit) {
  const Usage Found = findUsage(Context, Unit);
  DeadCode Result;
  std::vector<const Name *> Roots;
  llvm::DenseMap<const Name *, size_t> Positions;
  for (const Name &Each : Found.Names) {
    if (!IsReported(Each.Kind) || !isUnread(Each))
      continue;
    const std::optional<Disuse> How = disuseOf(Each, Unit);
    if (!How && isUndecided(Each))
      Result.Undecided.insert(Each.Declaration->getLocation());
    if (!How || isSparedByGcc(Each, *How))
      continue;
    if (*How != Disuse::NeededElsewhere && Each.Kind != NameKind::Parameter &&
        MayEdit(Unit.fileOf(Each.Declaration->getLocation()))) {
      Roots.push_back(&Each);
      Positions[&Each] = Result.Names.size();
    }
    Result.Names.push_back({Each.Declaration, Each.Kind, *How, {}});
  }

  const auto Classify = [&](const Name &Unread) -> Fate {
    const std::optional<Disuse> How = disuseOf(Unread, Unit);
    if (!How)
      return {isUndecided(Unread) && !Unread.IsExempt ? Fate::MustStayRead
                                                      : Fate::MayStay};
    if (*How == Disuse::NeededElsewhere ||
        Unit.isSuppressed(Unread.Declaration->getLocation(),
                          findCheck(checkFor(Unread.Kind))->nolintNames()))
      return {Fate::MustStayRead};
    return {Fate::Goes,
            IsReported(Unread.Kind) ? Risk::None : Risk::LeavesUnused};
  };
  for (auto &[Root, Planned] : planRemovals(Roots, Classify, Found, Unit))
    Result.Names[Positions[Root]].Removal = std::move(Planned);
  return Result;
}

void DeadCodeCheck::finish() {
  auto &Found = unit().shared<std::optional<DeadCode>>();
  if (!Found)
    Found = findDeadCode(
        ast(), unit(),
        [this](NameKind Other) { return isEnabled(checkFor(Other)); },
        [this](FileID File) { return appliesTo(File); });
  Shared = &*Found;
  for (const DeadName &Dead : deadCode().Names)
    if (checkFor(Dead.Kind) == info().Name)
      reportName(Dead);
}

void DeadCodeCheck::reportRemoval(const DeadName &Dead, const Twine &Message) {
  report(unit().sources().getFileLoc(Dead.Declaration->getLocation()), Message,
         Dead.Removal);
}

} // namespace clang::tidy::cann
