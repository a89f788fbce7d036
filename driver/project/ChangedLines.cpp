#include "driver/project/ChangedLines.h"
#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"

namespace canntidy {

Expected<std::string> mergeBase(StringRef Root, StringRef Revision,
                                StringRef Head) {
  if (!isGitRoot(Root))
    return failure("'" + displayPath(Root) +
                   "' is not a git repository, so it has no '" + Revision +
                   "' to compare with");
  Expected<std::string> Base =
      git(Root, {"merge-base", "--end-of-options", Revision, Head});
  if (Base)
    return StringRef(*Base).trim().str();
  const std::string Cause = toString(Base.takeError());
  const bool IsShallow =
      llvm::expectedToOptional(
          git(Root, {"rev-parse", "--is-shallow-repository"})) == "true\n";
  if (!IsShallow)
    return failure("no commit is common to '" + Revision + "' and " + Head +
                   ": " + Cause);
  StringRef Branch = Revision;
  const std::string Also =
      Branch.consume_front("origin/")
          ? (" " + Branch + ":refs/remotes/origin/" + Branch).str()
          : "";
  return failure("this shallow clone lacks the merge base with '" + Revision +
                 "'; run `git fetch --unshallow origin" + Also + "`");
}

void ChangedLines::addPatch(StringRef Path, StringRef Patch) {
  FileChanges &Changes = ByPath[Path];
  Changes.IsWhole = Patch.contains("\nBinary files ");
  const std::string Text = sourceOrEmpty(Path);
  std::vector<unsigned> Starts = {0};
  for (size_t At = Text.find('\n'); At != std::string::npos;
       At = Text.find('\n', At + 1))
    Starts.push_back(At + 1);
  // A finding can sit at the very end of the file.
  const auto StartOf = [&](size_t Line) -> unsigned {
    return Line < Starts.size() ? Starts[Line] : Text.size() + 1;
  };
  for (const StringRef Hunk : llvm::drop_begin(llvm::split(Patch, "\n@@ -"))) {
    const auto [First, Length] =
        Hunk.split('+').second.split(' ').first.split(',');
    size_t Line = 0;
    size_t Count = 1;
    First.getAsInteger(10, Line);
    Length.getAsInteger(10, Count);
    // git names an empty range by the line before it.
    Line -= Count > 0;
    Changes.Ranges.emplace_back(StartOf(Line), StartOf(Line + Count));
  }
}

Error ChangedLines::addWorkTree(StringRef Root, StringRef Base) {
  // The raw records come first, in the patches' order and with no name quoted.
  Expected<std::string> Output =
      git(Root, {"diff", "--raw", "-z", "--patch", "--unified=0",
                 "--inter-hunk-context=0", "--no-color", "--no-ext-diff",
                 "--no-textconv", "--ignore-submodules", "--find-renames",
                 "--diff-filter=AMR", Base, "--"});
  if (!Output)
    return Output.takeError();
  StringRef Rest = *Output;
  const auto NextField = [&](StringRef Separator) {
    StringRef Field;
    std::tie(Field, Rest) = Rest.split(Separator);
    return Field;
  };
  const StringRef Nul("\0", 1);
  std::vector<StringRef> Names;
  while (Rest.starts_with(":")) {
    // A rename gives its old name too.
    if (NextField(Nul).rsplit(' ').second.starts_with("R"))
      NextField(Nul);
    Names.push_back(NextField(Nul));
  }
  for (const StringRef Name : Names)
    if (const StringRef Patch = NextField("\ndiff --git "); isCheckedName(Name))
      addPatch(joinPath(Root, Name), Patch);
  return Error::success();
}

Error ChangedLines::addUntracked(StringRef Root) {
  Expected<Strings> Untracked = untrackedFiles(Root);
  if (!Untracked)
    return Untracked.takeError();
  for (const std::string &Name : *Untracked)
    addWholeFile(joinPath(Root, Name));
  return Error::success();
}

bool ChangedLines::covers(const Finding &Found,
                          const fixits::EditSet &Made) const {
  const auto File = ByPath.find(Found.Where.Path);
  if (File == ByPath.end())
    return false;
  if (File->second.IsWhole || Found.Check == NotAnalysed)
    return true;
  const unsigned Begin = Made.originOf(Found.Where.Offset);
  const ArrayRef<std::pair<unsigned, unsigned>> All = File->second.Ranges;
  const auto *First = llvm::partition_point(
      All, [&](const auto &Range) { return Range.second < Begin; });
  // The first may end just where the finding begins.
  const auto Near = ArrayRef(First, All.end()).take_front(2);
  if (!StringRef(Found.LineText).trim().empty() || Found.Fix.empty())
    return llvm::any_of(Near, [&](const auto &Range) {
      return Range.first <= Begin && Begin < Range.second;
    });
  // Blank lines are reported once for their run, and removing the code beside
  // one can leave it stray.
  const unsigned End = Made.originOf(Found.Fix.front().Edits.back().End);
  return llvm::any_of(Near, [&](const auto &Range) {
    return Range.first == Range.second
               ? Range.first <= End
               : Range.first < End && Begin < Range.second;
  });
}

} // namespace canntidy
