#include "checks/analysis/FixedText.h"
#include "checks/analysis/MacroParameters.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::cann {

static SmallVector<StringRef> conditionOf(const Conditional &Around,
                                          const TranslationUnit &Unit) {
  const SourceText &Source = Unit.text(Around.Whole.File);
  return Source.conditionAt(*Source.tokenAt(Around.Whole.Begin));
}

/// Whether \p Around is its file's include guard, and this parse entered it.
static bool isIncludeGuard(const Conditional &Around,
                           const TranslationUnit &Unit) {
  const SourceText &Source = Unit.text(Around.Whole.File);
  return !Source.guardOpenedAt(*Source.tokenAt(Around.Whole.Begin)).empty() &&
         Around.Skipped.empty() &&
         llvm::all_of(Unit.tokensOf({Around.Whole.File, 0, Around.Whole.Begin}),
                      [](const RawToken &Tok) {
                        return Tok.InDirective || Tok.is(tok::comment);
                      });
}

static bool isAlwaysTaken(const Conditional &Around,
                          const TranslationUnit &Unit) {
  // Cached, as a header's guard is asked about for each name in the header.
  return Unit.cached(&Around, [&] {
    return isIncludeGuard(Around, Unit) ||
           llvm::is_contained({"__cplusplus", "defined __cplusplus"},
                              llvm::join(conditionOf(Around, Unit), " "));
  });
}

FixedText::FixedText(SourceLocation Use, const TranslationUnit &Unit)
    : Unit(Unit), SM(Unit.sources()), Unread(UnreadText::of(Unit)) {
  Uses.push_back(Unit.placeOf(Use));
  while (Uses.back().first.isValid())
    Uses.push_back(SM.getDecomposedIncludedLoc(Uses.back().first));
}

bool FixedText::isRival(const FileSpan &Conditional) const {
  return llvm::none_of(
      Uses, [&](FileIDAndOffset Use) { return Conditional.contains(Use); });
}

bool FixedText::isPresent(SourceLocation Loc) const {
  FileIDAndOffset At = Unit.placeOf(Loc);
  // The toolkit and the standard library are assumed the same in all builds.
  if (!Unit.isOwn(At.first))
    return !Unit.isHidden(At.first);
  if (Unit.isShared(use().first) && !Unit.reaches(use().first, At.first))
    return false;
  for (; At.first.isValid(); At = SM.getDecomposedIncludedLoc(At.first))
    for (const Conditional *Around : Unit.conditionalsAround(At))
      if (isRival(Around->Whole) && !isAlwaysTaken(*Around, Unit))
        return false;
  return true;
}

bool FixedText::hasRival(StringRef Name) const {
  return llvm::any_of(
      Unread.partsDeclaring(Name),
      [&](const InactiveBranch *Part) { return isRival(Part->Conditional); });
}

SmallVector<FixedText::Macro>
FixedText::withInner(ArrayRef<const MacroUse *> Used) const {
  SmallVector<Macro> All;
  llvm::SmallPtrSet<const MacroInfo *, 16> Seen;
  for (const MacroUse *Each : Used)
    if (Seen.insert(Each->Definition).second)
      All.push_back({Each->Name, Each->Definition});
  for (size_t I = 0; I < All.size(); ++I) {
    const MacroInfo &Outer = *All[I].Definition;
    const bool IsOwn = !Outer.tokens_empty() &&
                       Unit.isOwn(SM.getFileID(Outer.getDefinitionLoc()));
    for (const Token &Tok : Outer.tokens()) {
      const IdentifierInfo *Word = Tok.getIdentifierInfo();
      const MacroInfo *Inner =
          Word ? Unit.preprocessor().getMacroInfo(Word) : nullptr;
      if (Inner && Seen.insert(Inner).second)
        All.push_back({Word, Inner, !IsOwn});
    }
  }
  return All;
}

bool FixedText::isDefault(const Macro &Used) const {
  const SourceLocation Loc = Used.Definition->getDefinitionLoc();
  if (Loc.isInvalid())
    return false;
  if (SM.isWrittenInCommandLineFile(Loc))
    return !Used.IsInternal;
  const FileIDAndOffset Place = SM.getDecomposedLoc(Loc);
  return Unit.isOwn(Place.first) &&
         llvm::any_of(Unit.conditionalsAround(Place),
                      [&](const Conditional *Around) {
                        return llvm::is_contained(conditionOf(*Around, Unit),
                                                  Used.Name->getName());
                      });
}

/// A macro that ignores an argument, as `assert` does under NDEBUG, is likely
/// to use it in another build.
static bool dropsAnArgument(const MacroInfo &Macro) {
  return llvm::any_of(parameterUses(Macro),
                      [](ParameterUse Use) { return Use.Count == 0; });
}

bool FixedText::isFixed(const Macro &Used) const {
  // Each use of __COUNTER__ changes those after it.
  if (Used.Definition->isBuiltinMacro())
    return !Used.Name->isStr("__COUNTER__");
  return !isDefault(Used) && isPresent(Used.Definition->getDefinitionLoc()) &&
         !(Unread.definesMacro(Used.Name->getName()) &&
           hasRival(Used.Name->getName())) &&
         (Used.IsInternal || !dropsAnArgument(*Used.Definition));
}

bool FixedText::mayHaveUnknownBody(const Macro &Used) const {
  const MacroInfo &Definition = *Used.Definition;
  const bool IsValue =
      Definition.isObjectLike() && !Definition.tokens_empty() &&
      llvm::none_of(Definition.tokens(), [](const Token &Tok) {
        return Tok.is(tok::semi) || (Tok.getIdentifierInfo() &&
                                     !Tok.isOneOf(tok::kw_true, tok::kw_false));
      });
  if (IsValue || Definition.isBuiltinMacro())
    return false;
  if (isDefault(Used))
    return true;
  const SourceLocation Loc = Definition.getDefinitionLoc();
  return !isPresent(Loc) &&
         (!Unread.definesMacro(Used.Name->getName()) || Unread.lacksHeader() ||
          (Unit.isShared(use().first) &&
           !Unit.reaches(use().first, SM.getFileID(Loc))));
}

bool hasInclude(const FileSpan &Span, const TranslationUnit &Unit) {
  return llvm::any_of(
      Unit.mentionsOf("include", Span), [&](const RawToken *Tok) {
        return Unit.text(Span.File).directiveOf(*Tok) == "include" &&
               !Unit.text(Span.File).blocks().before(*Tok).isNamespaceScope();
      });
}

StringRef FixedText::whatVariesIn(const FileSpan &Span) const {
  if (!Unit.isOwn(Span.File))
    return {};
  if (Unit.conditionals(Span.File).haveEdgeIn(
          Span,
          [&](const Conditional &Each) { return !isAlwaysTaken(Each, Unit); }))
    return "#if";
  if (hasInclude(Span, Unit))
    return "#include";
  // An OpenMP clause may write to the variables that it names.
  for (const RawToken *Tok : Unit.mentionsOf("omp", Span))
    if (Tok->InDirective)
      return "#pragma omp";
  for (const RawToken &Tok : Unit.tokensOf(Span))
    if (const StringRef Word = Unit.text(Span.File).spelling(Tok);
        (Unread.definesMacro(Word) && hasRival(Word)) || Word == "_Pragma" ||
        llvm::is_contained(Unit.hints().MacrosOfIncluders, Word))
      return Word;
  std::vector<const MacroUse *> Used = Unit.macroUsesAt(Span);
  llvm::erase_if(Used, [&](const MacroUse *Each) {
    return Each->Span.Begin < Span.Begin;
  });
  for (const Macro &Each : withInner(Used))
    if (!isFixed(Each))
      return Each.Name->getName();
  return {};
}

} // namespace clang::tidy::cann
