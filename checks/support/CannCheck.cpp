#include "checks/support/CannCheck.h"
#include "checks/analysis/OtherBuilds.h"
#include "checks/support/SourceText.h"
#include "checks/support/Suppressions.h"
#include "checks/support/TranslationUnit.h"
#include "fixits/StockTidy.h"
#include "fixits/Wrap.h"

namespace clang::tidy::cann {

CannCheck::CannCheck(StringRef Name, ClangTidyContext *Context)
    : ClangTidyCheck(Name, Context), Name(Name), Tidy(*Context) {}

void CannCheck::record(SourceLocation Loc, std::string Message, Fix Proposed,
                       std::vector<Note> Notes, Label As) {
  const auto [Place, IsNew] = Findings.try_emplace(Loc);
  Finding &Known = Place->second;
  if (IsNew)
    Known = {std::move(Message), std::move(Proposed), std::move(Notes), As};
  else if (Known.Proposed.Edits != Proposed.Edits)
    Known.Proposed = {};
  else if (!Proposed.isSafe())
    Known.Proposed.Caveat = Proposed.Caveat;
  // No label stands for the check's own level, which is its worst.
  if (!As.Level)
    Known.As.Level.reset();
}

bool CannCheck::isUnderStockTidy() const {
  return !Tidy.getOptions().CheckOptions.contains(DriverOption);
}

namespace {
/// The safe edits that checks have handed to stock clang-tidy so far.
struct OfferedEdits : std::map<FileID, fixits::EditSet> {};
} // namespace

void CannCheck::wrapLengthenedLines(const TranslationUnit &Unit) {
  if (!isUnderStockTidy())
    return;
  std::map<FileID, std::vector<std::vector<Edit> *>> FixesByFile;
  for (auto &[Loc, Found] : Findings)
    if (Found.Proposed.isSafe() && !Dismissed.contains(Loc))
      for (auto &[File, Edits] : Found.Proposed.Edits)
        FixesByFile[File].push_back(&Edits);
  for (const auto &[File, Fixes] : FixesByFile)
    fixits::addWraps(Unit.text(File).path(), Unit.text(File).text(), Fixes,
                     Unit.shared<OfferedEdits>()[File],
                     mayBeStringifiedIn(File, Unit));
}

void CannCheck::obeySuppressions(const SourceManager &SM) {
  Suppressions Comments(SM);
  for (auto &[Loc, Found] : Findings)
    if (llvm::any_of(Found.Proposed.Edits, [&](const auto &InFile) {
          return llvm::any_of(InFile.second, [&](const Edit &Change) {
            return Comments.forbid(InFile.first, Change, Name);
          });
        }))
      Found.Proposed = {};
}

void CannCheck::protectFixes(const SourceManager &SM) {
  std::map<FileID, std::vector<std::vector<Edit> *>> FixesByFile;
  for (auto &[Loc, Found] : Findings)
    for (auto &[File, Edits] : Found.Proposed.Edits)
      FixesByFile[File].push_back(&Edits);

  for (const auto &[File, Fixes] : FixesByFile) {
    const StringRef Text = SM.getBufferData(File);
    std::vector<Edit *> Edits;
    for (std::vector<Edit> *Edited : Fixes)
      llvm::append_range(Edits, llvm::make_pointer_range(*Edited));
    fixits::protectRemovals(Text, Edits);
    fixits::withholdDamagingFixes(Text, Fixes);
  }
}

static std::vector<FixItHint> toHints(const Fix &Proposed,
                                      const SourceManager &SM) {
  std::vector<FixItHint> Hints;
  for (const auto &[File, Edits] : Proposed.Edits) {
    // Withholding one file's edits withholds the whole fix.
    if (Edits.empty())
      return {};
    for (const Edit &E : Edits)
      Hints.push_back(FixItHint::CreateReplacement(
          CharSourceRange::getCharRange(SM.getComposedLoc(File, E.Begin),
                                        SM.getComposedLoc(File, E.End)),
          E.Text));
  }
  return Hints;
}

void CannCheck::emitFindings(const SourceManager &SM) {
  for (const SourceLocation Loc : Dismissed)
    Findings.erase(Loc);
  if (Findings.empty())
    return Dismissed.clear();
  obeySuppressions(SM);
  if (isUnderStockTidy())
    protectFixes(SM);
  for (const auto &[Loc, Found] : Findings) {
    const std::vector<FixItHint> Hints = toHints(Found.Proposed, SM);
    const bool RidesOnNote = !Found.Proposed.isSafe() && !Hints.empty();
    // Only the driver reads the two arguments after the message.
    diag(Loc, "%0") << Found.Message << Found.As.Rule
                    << (Found.As.Level ? static_cast<int>(*Found.As.Level) : -1)
                    << (RidesOnNote ? ArrayRef<FixItHint>() : ArrayRef(Hints));
    for (const Note &Extra : Found.Notes)
      diag(Extra.Loc, "%0", DiagnosticIDs::Note) << Extra.Message;
    if (RidesOnNote)
      diag(Loc, "%0", DiagnosticIDs::Note) << Found.Proposed.Caveat << Hints;
  }
  Findings.clear();
  Dismissed.clear();
}

} // namespace clang::tidy::cann
