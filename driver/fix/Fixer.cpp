#include "driver/fix/Fixer.h"
#include "driver/support/Paths.h"
#include "fixits/Lines.h"
#include "fixits/RawTokens.h"
#include "fixits/Wrap.h"

using fixits::EditSet;

namespace canntidy {

/// Far more than any chain of fixes needs; it only stops two that undo each
/// other.
constexpr unsigned MostRounds = 32;

static Hash identityOf(const Finding &Found) {
  return combine(Found.Anchor, {Found.Where.Path, Found.Check, Found.Message});
}

bool Fixer::isInScope(const Finding &Found) const {
  if (!Scope)
    return true;
  const auto Edited = Files.find(Found.Where.Path);
  return Edited == Files.end() ? Scope->covers(Found)
                               : Scope->covers(Found, Edited->second.Edits);
}

Expected<bool> Fixer::isApplicable(const Finding &Found) {
  if (Found.Kind < LeastSafe || Rejected.contains(identityOf(Found)) ||
      !isInScope(Found))
    return false;
  for (const FileEdits &Change : Found.Fix) {
    if (Abandoned.contains(Change.Path) && !Found.isFromText())
      return false;
    if (Files.contains(Change.Path))
      continue;
    llvm::ErrorOr<std::string> Text = Checks.files().read(Change.Path);
    if (!Text || hashOf(*Text) != Change.Basis)
      return failure(displayPath(Change.Path) +
                     " changed during the run; nothing was written");
    Files[Change.Path].Original = std::move(*Text);
  }
  return true;
}

bool Fixer::keepsTokens(StringRef Path, const EditSet &Edits) const {
  const std::string Text = Files.find(Path)->second.current();
  return fixits::haveSameTokens(Text, Edits.applyTo(Text));
}

void Fixer::apply(StringRef Path, const EditSet &Edits) {
  DraftFile &File = Files.find(Path)->second;
  File.Edits = File.Edits.followedBy(Edits);
  Checks.update(Path, File.current());
}

/// Returns whether anything changed. A fix that overlaps another is left for
/// the next round, in which its check reports it again.
Expected<bool> Fixer::applyRound(const Findings &All, bool IsText) {
  std::map<std::string, EditSet> Edits;
  std::vector<const Finding *> Taken;
  for (const Finding &Found : All) {
    if (Found.Fix.empty() || Found.isFromText() != IsText)
      continue;
    Expected<bool> Applicable = isApplicable(Found);
    if (!Applicable)
      return Applicable;
    if (!*Applicable || !llvm::all_of(Found.Fix, [&](const FileEdits &Change) {
          return Edits[Change.Path].admits(Change.Edits);
        }))
      continue;
    for (const FileEdits &Change : Found.Fix)
      Edits[Change.Path].add(Change.Edits);
    Taken.push_back(&Found);
  }

  StringSet<> TokensChanged;
  for (auto &[Path, Together] : Edits)
    if (IsText && !keepsTokens(Path, Together)) {
      TokensChanged.insert(Path);
      Together = {};
    }
  for (const Finding *Found : Taken) {
    const std::string &Path = Found->Fix.front().Path;
    if (TokensChanged.contains(Path)) {
      EditSet Trial = Edits[Path];
      Trial.add(Found->Fix.front().Edits);
      if (!keepsTokens(Path, Trial)) {
        Rejected[identityOf(*Found)] = "it would change the file's tokens";
        continue;
      }
      Edits[Path] = std::move(Trial);
    }
    const bool EditsOwnFile = llvm::is_contained(
        llvm::map_range(Found->Fix, std::mem_fn(&FileEdits::Path)),
        Found->Where.Path);
    DraftFile &Home = Files[EditsOwnFile ? Found->Where.Path : Path];
    AppliedFix &Fix = Home.Fixes.emplace_back(
        identityOf(*Found), Found->Check, Found->severity(),
        IsText ? 0 : Home.Edits.originOf(Found->Where.Offset), IsText);
    for (const FileEdits &Change : Found->Fix)
      Fix.Paths.push_back(Change.Path);
  }

  std::erase_if(Edits, [](const auto &Entry) { return Entry.second.empty(); });
  StringMap<ArrayRef<fixits::ByteRange>> Quoted;
  for (const ParseJob &Job : Checks.jobs())
    if (Job.Result)
      for (const auto &[Path, Arguments] : Job.Result->Quoted)
        Quoted[Path] = Arguments;
  for (const auto &[Path, Together] : Edits) {
    apply(Path, Together);
    if (!IsText && !isMarkdownName(Path))
      apply(Path, fixits::wrapLengthenedLines(Path, Files[Path].current(),
                                              Together, Quoted.lookup(Path)));
  }
  return !Edits.empty();
}

Error Fixer::applyTextFixes() {
  bool Changed = true;
  for (unsigned Count = 0; Changed && Count < MostRounds; ++Count) {
    if (Error E = Checks.runTextChecks())
      return E;
    if (Error E = applyRound(Checks.textFindings(), true).moveInto(Changed))
      return E;
  }
  return Checks.runTextChecks();
}

Error Fixer::applySyntaxFixes() {
  for (unsigned Count = 0; Count < MostRounds; ++Count) {
    Expected<bool> Changed = applyRound(Checks.findings(), false);
    if (!Changed || !*Changed)
      return Changed.takeError();
    if (Error E = applyTextFixes())
      return E;
    if (Error E = Checks.runSyntaxChecks())
      return E;
  }
  return Error::success();
}

/// The bytes of the original that became line \p Number of the draft.
static std::pair<unsigned, unsigned> originOfLine(const DraftFile &File,
                                                  unsigned Number) {
  const std::string Text = File.current();
  const fixits::Lines Lines(Text);
  if (Number == 0 || Number > Lines.size())
    return {};
  return {File.Edits.originOf(Lines[Number - 1].Begin),
          File.Edits.originOf(Lines[Number - 1].End)};
}

/// Rejects the \p FixesEach fixes nearest to each regression, and returns the
/// files to revert. The order is deterministic, so a second run rejects the
/// same fixes.
StringSet<> Fixer::rejectSuspects(ArrayRef<Regression> Regressions,
                                  size_t FixesEach) {
  StringSet<> Affected;
  for (const Regression &Fault : Regressions) {
    std::vector<std::tuple<bool, unsigned, Hash, StringRef>> Suspects;
    for (const std::string &Source : Fault.Suspects) {
      const auto File = Files.find(pageOf(Source));
      if (File == Files.end())
        continue;
      const bool IsHere = Source == Fault.Path;
      const auto [Begin, End] =
          originOfLine(File->second, IsHere ? Fault.Line : 0);
      for (const AppliedFix &Fix : File->second.Fixes)
        if (!Fix.IsText)
          Suspects.emplace_back(
              !IsHere, std::max(Begin, Fix.Offset) - std::min(End, Fix.Offset),
              Fix.Identity, File->first);
    }
    llvm::sort(Suspects);
    for (const auto &[IsElsewhere, Distance, Identity, Path] :
         ArrayRef(Suspects).take_front(FixesEach)) {
      Rejected.try_emplace(Identity, "afterwards Clang says: " + Fault.Message);
      Affected.insert(Path);
    }
  }
  return withTiedFiles(std::move(Affected), Files);
}

void Fixer::restore(const StringSet<> &Paths, const Draft &Checkpoint) {
  for (const StringRef Path : Paths.keys()) {
    DraftFile &File = Files.find(Path)->second;
    const auto Saved = Checkpoint.find(Path);
    File = Saved == Checkpoint.end() ? DraftFile{File.Original} : Saved->second;
    Checks.update(Path, File.current());
  }
}

Error Fixer::run() {
  // Text first: it needs no parse, and would otherwise cause a second one.
  if (Error E = applyTextFixes())
    return E;
  if (Error E = Checks.runSyntaxChecks())
    return E;
  const Baseline Before(Checks.jobs());
  const Draft Checkpoint = Files;

  constexpr size_t MostBlamed = 256;
  for (size_t FixesEach = 1;; FixesEach = std::min(2 * FixesEach, MostBlamed)) {
    if (Error E = applySyntaxFixes())
      return E;
    const StringSet<> Affected =
        rejectSuspects(Before.regressionsIn(Checks.jobs()), FixesEach);
    if (Affected.empty())
      break;
    if (FixesEach == MostBlamed)
      Abandoned.insert_range(Affected.keys());
    restore(Affected, Checkpoint);
    if (Error E = Checks.run())
      return E;
  }
  std::erase_if(Files, [](const auto &Entry) {
    return Entry.second.current() == Entry.second.Original;
  });
  return Error::success();
}

Findings Fixer::remaining() const {
  Findings Left = Checks.findings();
  llvm::erase_if(Left, [&](const Finding &Found) { return !isInScope(Found); });
  for (Finding &Found : Left) {
    if (Found.Kind < LeastSafe)
      continue;
    const auto Why = Rejected.find(identityOf(Found));
    Found.dropFix("the fix was dropped: " +
                  (Why == Rejected.end() ? "it could not be proven harmless"
                                         : Why->second));
  }
  return Left;
}

} // namespace canntidy
