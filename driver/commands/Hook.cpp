#include "driver/commands/Change.h"
#include "driver/commands/Fix.h"
#include "driver/commands/HookRange.h"
#include "driver/commands/Output.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"

namespace canntidy {

/// What \p Range brings that none of its bases has.
static Expected<Comparison> compare(Session &Run, StringRef Root,
                                    const HookRange &Range) {
  std::optional<Comparison> All;
  for (const std::string &Base : Range.Bases) {
    // pre-commit passes no deleted file, none in third_party/ and none of an
    // unknown kind.
    Expected<Strings> Changed = stagedSince(Root, Base);
    if (!Changed)
      return Changed.takeError();
    llvm::erase_if(*Changed, [&](StringRef Path) {
      return wouldSelect(Path, Root) && fs::exists(Path);
    });
    llvm::append_range(*Changed, Range.Changed);
    Expected<Comparison> Both = compareWithCommit(Run, Root, Base, *Changed);
    if (!Both)
      return Both;
    if (All)
      All->alsoAllow(*Both);
    else
      All = std::move(*Both);
  }
  return std::move(*All);
}

/// Puts the new findings of \p Both in place of what the fixer left in the
/// files that are not checked \p Whole. The fixer's own copy says why a fix was
/// dropped.
static void takeVerdict(Comparison &Both, const StringSet<> &Whole,
                        Findings &Left) {
  std::map<std::pair<Place, std::string>, Finding> Fixers;
  for (Finding &Found : std::exchange(Left, {}))
    if (Whole.contains(Found.Where.Path))
      Left.push_back(std::move(Found));
    else
      Fixers[{Found.Where, Found.Check}] = Found;
  for (const Finding &Found : Both.added()) {
    if (Whole.contains(Found.Where.Path))
      continue;
    const auto Same = Fixers.find({Found.Where, Found.Check});
    Left.push_back(Same == Fixers.end() ? Found : Same->second);
    Left.back().Fails = Found.Fails;
  }
  mergeFindings(Left);
}

/// Fixes the changed lines and whatever else the change has caused in the
/// passed files. The verdict is that of `budget --against`.
Expected<ExitStatus> runHook(const Arguments &Given, Session &Run) {
  std::string Root;
  HookRange Range;
  if (Error E = Run.root().moveInto(Root))
    return E;
  if (Error E = findHookRange(Run, Root).moveInto(Range))
    return E;

  Run.Scope.emplace();
  std::optional<Comparison> Both;
  if (!Range.Bases.empty()) {
    if (Error E = Run.Scope->add(Root, Range.Bases, Run.Files))
      return E;
    if (Error E = compare(Run, Root, Range).moveInto(Both))
      return E;
    for (const Finding &Found : Both->added())
      Run.Scope->addPlaceOf(Found);
  }
  const StringSet<> Changed(llvm::from_range, Range.Changed);
  StringSet<> Whole;
  for (const ProjectFile &File : Run.Files)
    if (!Changed.contains(File.Path) && Whole.insert(File.Path).second)
      Run.Scope->addWholeFile(File.Path);

  Error NotWritten = Error::success();
  Report Result{Report::Kind::Hook};
  if (Both && Whole.empty() &&
      llvm::none_of(Both->Found, [&](const Finding &Found) {
        return Found.Kind == Safety::Safe && Run.Scope->covers(Found);
      }))
    Result.Files = Both->Files;
  else if (Error E =
               applyFixes(Given, Run, Result.From, NotWritten).moveInto(Result))
    return joinErrors(std::move(NotWritten), std::move(E));
  // A file that is checked whole is new or unchanged.
  for (Finding &Found : Result.Found)
    Found.Fails &= !isBeyondAuthor(Found);
  if (Both && Result.FilesChanged > 0)
    if (Error E = compare(Run, Root, Range).moveInto(Both))
      return joinErrors(std::move(NotWritten), std::move(E));
  if (Both)
    takeVerdict(*Both, Whole, Result.Found);

  // The hook runs on every commit, and has nothing to say of most that pass no
  // file.
  if (!Given.Paths.empty() || !Result.Found.empty())
    NotWritten = joinErrors(std::move(NotWritten),
                            emitReport(Given, Result).takeError());
  if (NotWritten)
    return NotWritten;
  // A hook that changes a file fails, so that the change is seen and staged.
  return Result.FilesChanged > 0 || Result.failing() > 0 ? ExitStatus::Findings
                                                         : ExitStatus::Clean;
}

} // namespace canntidy
