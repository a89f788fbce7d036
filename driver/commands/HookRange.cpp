#include "driver/commands/HookRange.h"
#include "driver/project/Git.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Regex.h"
#include <unistd.h>

namespace canntidy {

using llvm::sys::Process;

/// pre-commit does not tell a hook how the files were chosen, so this looks at
/// its command line. Options may be shortened or joined, as in `--all` and
/// `-av`.
static bool callerHas(StringRef Pattern) {
  const auto Words = llvm::MemoryBuffer::getFileAsStream(
      "/proc/" + Twine(getppid()) + "/cmdline");
  return Process::GetEnv("PRE_COMMIT") && Words &&
         llvm::any_of(
             llvm::split((*Words)->getBuffer(), '\0'),
             [&](StringRef Word) { return llvm::Regex(Pattern).match(Word); });
}

/// CANN's merge gate checks out a pull request's merge commit, and passes the
/// files that differ from its first parent. Returns that parent if this looks
/// like such a run, and else nothing.
static Expected<Strings> baseOfMergeGate(StringRef Root, StringRef Head,
                                         const Strings &Passed) {
  if (Head.split("\n\n").first.count("\nparent ") < 2 ||
      callerHas("^(--al.*|-v*av*)$"))
    return Strings();
  Expected<Strings> Merged = stagedSince(Root, "HEAD^1");
  if (!Merged && isShallow(Root)) {
    llvm::consumeError(Merged.takeError());
    return failure(
        "this shallow clone lacks the parents of its merge commit; run `git "
        "fetch --deepen=1`, or check out with a depth of 2");
  }
  if (!Merged)
    return Merged;
  const StringSet<> Differing(llvm::from_range, *Merged);
  const size_t Count = llvm::count_if(
      Passed, [&](StringRef Path) { return Differing.contains(Path); });
  return Count == Passed.size() || (Count > 0 && callerHas("^--files"))
             ? Strings{"HEAD^1"}
             : Strings();
}

Expected<HookRange> findHookRange(const Session &Run, const std::string &Root) {
  Strings Passed;
  for (const ProjectFile &File : Run.AllFiles)
    if (File.Root == Root)
      Passed.push_back(File.Path);
  if (Run.Bases.contains(Root))
    return HookRange{{Run.Bases.at(Root)}, Passed};
  if (const auto From = Process::GetEnv("PRE_COMMIT_FROM_REF")) {
    Expected<std::string> Base = mergeBase(
        Root, *From, {Process::GetEnv("PRE_COMMIT_TO_REF").value_or("HEAD")});
    if (!Base)
      return Base.takeError();
    return HookRange{{*Base}, Passed};
  }
  const std::optional<std::string> Head =
      isGitRoot(Root)
          ? llvm::expectedToOptional(git(Root, {"cat-file", "commit", "HEAD"}))
          : std::nullopt;
  if (!Head)
    return HookRange();

  HookRange Range{parentsOfWorkTree(Root)};
  StringSet<> Staged;
  for (const std::string &Parent : Range.Bases) {
    Expected<Strings> Paths = stagedSince(Root, Parent);
    if (!Paths)
      return Paths.takeError();
    Staged.insert_range(*Paths);
  }
  if (Staged.empty()) {
    if (Error E = baseOfMergeGate(Root, *Head, Passed).moveInto(Range.Bases))
      return E;
    return Range.Bases.empty() ? HookRange() : HookRange{Range.Bases, Passed};
  }
  llvm::copy_if(Passed, std::back_inserter(Range.Changed),
                [&](StringRef Path) { return Staged.contains(Path); });
  return Range.Changed.empty() && !Passed.empty() ? HookRange() : Range;
}

} // namespace canntidy
