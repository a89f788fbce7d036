#include "driver/fix/Writer.h"
#include "driver/support/Paths.h"
#include "driver/support/Signals.h"

namespace canntidy {
static Error notWritten(StringRef Path, const Twine &Why) {
  return failure("cannot write " + displayPath(Path) + ": " + Why);
}

/// Writes the new bytes beside the file, and returns that copy's name.
static Expected<std::string> stage(StringRef Path, const DraftFile &File) {
  const std::string Fixed = File.current();
  Expected<std::string> Copy = writeBeside(Path, Fixed);
  if (!Copy)
    return notWritten(Path, toString(Copy.takeError()));
  // Another run may have made the same fixes meanwhile.
  const std::optional<std::string> Now =
      llvm::expectedToOptional(readFile(Path));
  if (Now == File.Original || Now == Fixed)
    return Copy;
  std::ignore = fs::remove(*Copy);
  return notWritten(Path, "it changed during the run");
}

static Error writeTogether(const StringSet<> &Paths, const Draft &Files) {
  const SignalsDeferred UntilClean;
  std::vector<std::pair<std::string, StringRef>> Copies;
  Error Problem = Error::success();
  for (const StringRef Path : Paths.keys()) {
    const auto File = Files.find(Path);
    if (File == Files.end())
      continue;
    if (Expected<std::string> Copy = stage(Path, File->second))
      Copies.emplace_back(std::move(*Copy), Path);
    else
      Problem = joinErrors(std::move(Problem), Copy.takeError());
  }
  for (const auto &[Copy, Path] : Copies) {
    if (!Problem)
      if (const std::error_code Cause = fs::rename(Copy, Path))
        Problem = notWritten(Path, Cause.message());
    if (Problem)
      std::ignore = fs::remove(Copy);
  }
  return Problem;
}

Error writeDraft(Draft &Files) {
  // Multi-file fixes are rare, so give withTiedFiles() only those to search.
  Draft Tied;
  for (const auto &[Path, File] : Files)
    for (const AppliedFix &Fix : File.Fixes)
      if (Fix.Paths.size() > 1)
        Tied[Path].Fixes.push_back(Fix);

  Error Problems = Error::success();
  StringSet<> Tried;
  StringSet<> Failed;
  for (const std::string &Path : llvm::make_first_range(Files)) {
    if (Tried.contains(Path))
      continue;
    const StringSet<> Group = withTiedFiles({Path}, Tied);
    Tried.insert_range(Group.keys());
    if (Error E = writeTogether(Group, Files)) {
      Failed.insert_range(Group.keys());
      Problems = joinErrors(std::move(Problems), std::move(E));
    }
  }
  std::erase_if(
      Files, [&](const auto &Entry) { return Failed.contains(Entry.first); });
  return Problems;
}

} // namespace canntidy
