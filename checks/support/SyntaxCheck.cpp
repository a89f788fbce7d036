#include "checks/support/SyntaxCheck.h"
#include "checks/support/DiagnosticFilter.h"
#include "checks/support/Suppressions.h"

namespace clang::tidy::cann {

FixItHint replaceSpan(const FileSpan &Span, StringRef Text,
                      const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  return FixItHint::CreateReplacement(
      CharSourceRange::getCharRange(SM.getComposedLoc(Span.File, Span.Begin),
                                    SM.getComposedLoc(Span.File, Span.End)),
      Text);
}

bool isSilencedByPragma(unsigned WarningID, SourceLocation Loc,
                        const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  return SM.getDiagnostics().isIgnored(WarningID, SM.getFileLoc(Loc)) &&
         !SM.getDiagnostics().isIgnored(
             WarningID, SM.getLocForStartOfFile(SM.getMainFileID()));
}

SmallVector<diag::kind>
SyntaxCheck::takenOverIDs(const DiagnosticsEngine &Engine) const {
  SmallVector<diag::kind> IDs;
  for (const StringRef Group : takenOverWarnings())
    Engine.getDiagnosticIDs()->getDiagnosticsInGroup(
        diag::Flavor::WarningOrError, Group, IDs);
  return IDs;
}

void SyntaxCheck::registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                                      Preprocessor *) {
  Unit = TranslationUnit::of(*PP);

  DiagnosticsEngine &Engine = PP->getDiagnostics();
  const SmallVector<diag::kind> IDs = takenOverIDs(Engine);
  if (IDs.empty())
    return;
  for (const diag::kind ID : IDs)
    Engine.setSeverity(ID, diag::Severity::Warning, SourceLocation());
  filterDiagnostics(Engine, [this, IDs](DiagnosticsEngine::Level Level,
                                        const Diagnostic &Info) {
    if (Level != DiagnosticsEngine::Warning ||
        !llvm::is_contained(IDs, Info.getID()))
      return true;
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    Warnings.push_back({Info.getID(), Info.getLocation(), Message.str().str(),
                        Info.getRanges().vec(), Info.getFixItHints().vec()});
    return false;
  });
}

void SyntaxCheck::onEndOfTranslationUnit() {
  if (Unit->preprocessor().getDiagnostics().hasUncompilableErrorOccurred())
    return;
  finish();
  wrapLengthenedLines(*Unit);
  emitFindings(Unit->sources());
}

SourceLocation SyntaxCheck::placeOf(SourceLocation Loc) const {
  const SourceManager &SM = Unit->sources();
  const auto [File, Offset] = SM.getDecomposedSpellingLoc(Loc);
  if (!Unit->isOwn(File))
    return {};
  // All entries of one file share its places.
  if (Unit->isReentered(File))
    return SM.getComposedLoc(SM.translateFile(SM.getFileEntryForID(File)),
                             Offset);
  return SM.getComposedLoc(File, Offset);
}

Fix SyntaxCheck::toFix(const Proposal &Proposed, SourceLocation Place) const {
  if (Proposed.Hints.empty())
    return {};
  Fix Result{{}, Proposed.Caveat};
  const auto Raise = [&](const std::string &Doubt) {
    if (!Doubt.empty())
      Result.Caveat = "apply it if " + Doubt;
  };
  if (Result.isSafe())
    Raise(Proposed.Assumed ? doubtAbout(*Proposed.Assumed, Place, *Unit)
                           : "it suits every build");
  for (const FixItHint &Hint : Proposed.Hints) {
    const std::optional<FileSpan> Span = Unit->writtenSpan(Hint.RemoveRange);
    if (!Span || Unit->role(Span->File) == FileRole::Kernel ||
        Unit->isStringified(*Span))
      return {};
    if (Result.isSafe())
      Raise(doubtAboutEditing(*Span, Place, *Unit));
    Result.Edits[Span->File].push_back(
        {Span->Begin, Span->End, Hint.CodeToInsert});
  }
  for (auto &[File, Edits] : Result.Edits) {
    llvm::sort(Edits);
    Edits.erase(llvm::unique(Edits), Edits.end());
    if (!fixits::EditSet().add(Edits))
      return {};
  }
  return Result.isSafe() && Result.Edits.size() > 1 ? Fix() : Result;
}

void SyntaxCheck::report(SourceLocation Loc, const Twine &Message,
                         const Proposal &Proposed, std::vector<Note> Notes,
                         Label As) {
  const SourceLocation Place = placeOf(Loc);
  if (Place.isInvalid() ||
      Unit->role(Unit->sources().getFileID(Place)) == FileRole::Kernel)
    return;
  // The author may know the warning by Clang's name for it.
  for (const StringRef Group : takenOverWarnings())
    if (Unit->shared<Suppressions>(Unit->sources())
            .cover(Place, ("clang-diagnostic-" + Group).str()))
      return;
  for (Note &Extra : Notes)
    Extra.Loc = Unit->sources().getFileLoc(Extra.Loc);
  record(Place, Message.str(), toFix(Proposed, Place), std::move(Notes), As);
}

void SyntaxCheck::acquit(SourceLocation Loc) {
  if (const SourceLocation Place = placeOf(Loc); Place.isValid())
    dismiss(Place);
}

} // namespace clang::tidy::cann
