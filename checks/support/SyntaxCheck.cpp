#include "checks/support/SyntaxCheck.h"
#include "checks/support/DiagnosticFilter.h"

namespace clang::tidy::cann {

bool isSilencedByPragma(unsigned WarningID, SourceLocation Loc,
                        const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  return SM.getDiagnostics().isIgnored(WarningID, SM.getFileLoc(Loc)) &&
         !SM.getDiagnostics().isIgnored(
             WarningID, SM.getLocForStartOfFile(SM.getMainFileID()));
}

SmallVector<diag::kind> takenOverIDs(const CheckInfo &Check,
                                     const DiagnosticsEngine &Engine) {
  SmallVector<diag::kind> IDs;
  for (const StringRef Group : Check.Warnings)
    Engine.getDiagnosticIDs()->getDiagnosticsInGroup(
        diag::Flavor::WarningOrError, Group, IDs);
  return IDs;
}

/// Whether the last flag that names the warning \p Group is its `-Wno-` form.
static bool isTurnedOff(StringRef Group, const DiagnosticsEngine &Engine) {
  for (StringRef Flag : llvm::reverse(Engine.getDiagnosticOptions().Warnings))
    if (const bool IsOff = Flag.consume_front("no-");
        Flag.split('=').first == Group)
      return IsOff;
  return false;
}

void SyntaxCheck::registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                                      Preprocessor *) {
  Unit = TranslationUnit::of(*PP);

  DiagnosticsEngine &Engine = PP->getDiagnostics();
  const SmallVector<diag::kind> IDs = takenOverIDs(info(), Engine);
  if (IDs.empty())
    return;
  IsOffInBuild = isTurnedOff(info().Warnings.front(), Engine);
  for (const diag::kind ID : IDs)
    if (!IsOffInBuild)
      Engine.setSeverity(ID, diag::Severity::Warning, SourceLocation());
  filterDiagnostics(Engine, [this, IDs](DiagnosticsEngine::Level Level,
                                        const Diagnostic &Info) {
    if (Level != DiagnosticsEngine::Warning ||
        !llvm::is_contained(IDs, Info.getID()))
      return true;
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    Warnings.push_back({Info.getID(), Info.getLocation(), Message.str().str()});
    return false;
  });
}

void SyntaxCheck::onEndOfTranslationUnit() {
  if (Unit->preprocessor().getDiagnostics().hasUncompilableErrorOccurred())
    return;
  finish();
  llvm::DenseSet<SourceLocation> InTemplateText;
  for (const CheckFinding &Each : Reports)
    if (!Each.More.IsInInstantiation)
      InTemplateText.insert(Each.Loc);
  for (CheckFinding &Each : Reports)
    if (!Each.More.IsInInstantiation || !InTemplateText.contains(Each.Loc))
      mergeReport(std::move(Each));
  flush(Unit->sources(), Unit.get());
}

SourceLocation SyntaxCheck::placeOf(SourceLocation Loc) const {
  const SourceManager &SM = Unit->sources();
  const auto [File, Offset] = SM.getDecomposedSpellingLoc(Loc);
  if (!Unit->isOwn(File))
    return {};
  // A file that is included twice has two FileIDs; always use the same one.
  if (Unit->isReentered(File))
    return SM.getComposedLoc(SM.translateFile(SM.getFileEntryForID(File)),
                             Offset);
  return SM.getComposedLoc(File, Offset);
}

/// Drops \p Mend if it cannot be applied, and gives it a caveat if it may be
/// wrong for another build.
Fix SyntaxCheck::validateFix(Fix Mend, SourceLocation Place) const {
  if (Mend.Edits.empty())
    return {};
  const auto Doubt = [&](const std::string &Condition) {
    if (!Condition.empty())
      Mend.Caveat = "apply it if " + Condition;
  };
  if (Mend.Caveat.empty())
    Doubt(Mend.Assumed ? doubtAbout(*Mend.Assumed, Place, *Unit)
                       : "it suits every build");
  for (const auto &[File, Change] : Mend.Edits) {
    const FileSpan Span{File, Change.Begin, Change.End};
    if (!appliesTo(File) || Unit->isStringified(Span))
      return {};
    if (Mend.Caveat.empty())
      Doubt(doubtAboutEditing(Span, Place, *Unit));
  }

  llvm::sort(Mend.Edits);
  Mend.Edits.erase(llvm::unique(Mend.Edits), Mend.Edits.end());
  std::map<FileID, fixits::EditSet> ByFile;
  for (const auto &[File, Change] : Mend.Edits)
    if (!ByFile[File].add(Change))
      return {};
  return Mend.Caveat.empty() && ByFile.size() > 1 ? Fix() : std::move(Mend);
}

void SyntaxCheck::mergeReport(CheckFinding Reported) {
  const SourceManager &SM = Unit->sources();
  const SourceLocation Place = placeOf(Reported.Loc);
  const bool IsKept = Kept.contains(Place);
  if (!appliesTo(SM.getFileID(Place)) ||
      (IsKept && info().Level == Severity::Style) ||
      (IsOffInBuild &&
       Reported.More.Level.value_or(info().Level) != Severity::LikelyBug) ||
      Unit->isSuppressed(Place, info().nolintNames()))
    return;
  for (Note &Extra : Reported.More.Notes)
    Extra.Loc = SM.getFileLoc(Extra.Loc);
  merge(Place, std::move(Reported.Message),
        IsKept ? Fix() : validateFix(std::move(Reported.Mend), Place),
        std::move(Reported.More));
}

void SyntaxCheck::report(SourceLocation Loc, const Twine &Message, Fix Mend,
                         Details More) {
  Reports.push_back({{}, Loc, Message.str(), std::move(Mend), std::move(More)});
}

} // namespace clang::tidy::cann
