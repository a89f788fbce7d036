#include "checks/plugin/StockSink.h"
#include "checks/plugin/StockEdits.h"
#include <set>

namespace clang::tidy::cann {

namespace {

/// The edits of one fix, by file.
using FixEdits = std::map<FileID, std::vector<Edit>>;

/// What all checks have handed to clang-tidy in one translation unit.
struct Offered {
  std::set<std::vector<FileEdit>> Fixes;
  std::map<FileID, EditSet> SafeEdits;
};

} // namespace

/// clang-tidy applies neither of two fixes that share edits, unless one is a
/// strict superset of the other. So of equal fixes only the first is kept, and
/// safe fixes that share an edit are joined into one.
static void joinFixesThatShareEdits(MutableArrayRef<CheckFinding> Findings,
                                    const TranslationUnit &Unit) {
  std::map<FileEdit, Fix *> Holders;
  for (CheckFinding &Found : Findings) {
    Fix &Own = Found.Mend;
    if (Unit.isSuppressed(Found.Loc, Found.Check) ||
        !Unit.shared<Offered>().Fixes.insert(Own.Edits).second)
      Own = {};
    if (Own.safety() != Safety::Safe)
      continue;
    for (size_t I = 0; I < Own.Edits.size(); ++I) {
      Fix *Earlier = std::exchange(Holders[Own.Edits[I]], &Own);
      if (!Earlier || Earlier == &Own)
        continue;
      EditSet Together;
      const auto Fits = [&](const FileEdit &Each) {
        return Together.add(Each.Change);
      };
      if (!llvm::all_of(Own.Edits, Fits) || !llvm::all_of(Earlier->Edits, Fits))
        continue;
      for (FileEdit &Each : std::exchange(Earlier->Edits, {}))
        if (!llvm::is_contained(Own.Edits, Each))
          Own.Edits.push_back(std::move(Each));
    }
  }
}

static std::vector<FixItHint> toHints(const FixEdits &Edited,
                                      const SourceManager &SM) {
  std::vector<FixItHint> Hints;
  for (const auto &[File, Edits] : Edited) {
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

void StockSink::accept(std::vector<CheckFinding> Findings,
                       const SourceManager &SM, const TranslationUnit *Unit) {
  if (Unit)
    joinFixesThatShareEdits(Findings, *Unit);

  std::vector<FixEdits> Edited(Findings.size());
  std::map<FileID, std::vector<std::vector<Edit> *>> All;
  std::map<FileID, std::vector<std::vector<Edit> *>> Safe;
  for (const auto [Found, ByFile] : llvm::zip_equal(Findings, Edited)) {
    for (const auto &[File, Change] : Found.Mend.Edits)
      ByFile[File].push_back(Change);
    for (auto &[File, Edits] : ByFile) {
      All[File].push_back(&Edits);
      if (Unit && Found.Mend.safety() == Safety::Safe)
        Safe[File].push_back(&Edits);
    }
  }
  for (const auto &[File, Fixes] : Safe)
    addWraps(Unit->text(File).path(), Unit->text(File).text(), Fixes,
             Unit->shared<Offered>().SafeEdits[File],
             mayBeStringifiedIn(File, *Unit));
  for (const auto &[File, Fixes] : All) {
    std::vector<Edit *> Edits;
    for (std::vector<Edit> *Each : Fixes)
      llvm::append_range(Edits, llvm::make_pointer_range(*Each));
    protectRemovals(SM.getBufferData(File), Edits);
    withholdDamagingFixes(SM.getBufferData(File), Fixes);
  }

  for (const auto [Found, ByFile] : llvm::zip_equal(Findings, Edited)) {
    const std::vector<FixItHint> Hints = toHints(ByFile, SM);
    // `-fix` leaves the fix-its of a note alone, so an unsafe fix goes there.
    const bool IsOnNote = !Found.Mend.Caveat.empty() && !Hints.empty();
    Context.diag(Found.Check, Found.Loc, "%0")
        << Found.Message
        << (IsOnNote ? ArrayRef<FixItHint>() : ArrayRef(Hints));
    for (const Note &Extra : Found.More.Notes)
      Context.diag(Found.Check, Extra.Loc, "%0", DiagnosticIDs::Note)
          << Extra.Message;
    if (IsOnNote)
      Context.diag(Found.Check, Found.Loc, "%0", DiagnosticIDs::Note)
          << Found.Mend.Caveat << Hints;
  }
}

} // namespace clang::tidy::cann
