#include "driver/fix/Writer.h"
#include "driver/support/Paths.h"
#include "driver/support/Signals.h"

namespace canntidy {
static Error notWritten(StringRef Path, const Twine &Why) {
  return failure("cannot write " + displayPath(Path) + ": " + Why);
}

/// Writes the new bytes beside the file, and returns that copy's name.
static Expected<std::string> stage(StringRef Path, const DraftFile &File) {
  fs::file_status Status;
  if (const std::error_code Cause = fs::status(Path, Status))
    return notWritten(Path, Cause.message());
  // Test the mode bits too: both a rename and root would ignore them.
  if ((Status.permissions() & fs::all_write) == 0 || !fs::can_write(Path))
    return notWritten(Path, "the file is read-only");

  const std::string Copy = temporaryBeside(Path);
  int Descriptor = -1;
  if (const std::error_code Cause = fs::openFileForWrite(
          Copy, Descriptor, fs::CD_CreateNew, fs::OF_None, fs::owner_all))
    return notWritten(Path, Cause.message());
  const std::string Fixed = File.current();
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Out << Fixed;
  Out.flush();
  // Only root may give a file away; anyone else's copy becomes their own.
  std::ignore =
      fs::changeFileOwnership(Descriptor, Status.getUser(), Status.getGroup());
  const std::error_code Mode =
      fs::setPermissions(Descriptor, Status.permissions());
  Out.close();
  const std::error_code Cause = Out.has_error() ? Out.error() : Mode;
  Out.clear_error();

  // Another run may have made the same fixes meanwhile.
  const std::optional<std::string> Now =
      llvm::expectedToOptional(readFile(Path));
  if (!Cause && (Now == File.Original || Now == Fixed))
    return Copy;
  std::ignore = fs::remove(Copy);
  return notWritten(Path,
                    Cause ? Cause.message() : "it changed during the run");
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
