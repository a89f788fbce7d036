#include "driver/project/LineDiff.h"
#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "driver/support/Signals.h"
#include "driver/support/SourceFile.h"
#include "llvm/ADT/ScopeExit.h"

namespace canntidy {

/// Reads the `+3,2` of a hunk header such as `@@ -1 +3,2 @@`.
static LineRange rangeOf(StringRef Heading) {
  const auto [First, Length] =
      Heading.split('+').second.split(' ').first.split(',');
  size_t Line = 0;
  size_t Count = 1;
  First.getAsInteger(10, Line);
  Length.getAsInteger(10, Count);
  // git names an empty range by the line before it.
  Line -= Count > 0;
  return {Line, Line + Count};
}

/// Diffs numbered copies, so that git attributes and odd names play no part.
static Expected<std::string> patchFor(ArrayRef<TextPair> Pairs) {
  const SignalsDeferred UntilClean;
  llvm::SmallString<128> Folder;
  if (const std::error_code Cause =
          fs::createUniqueDirectory("cann-tidy-diff", Folder))
    return failure("cannot make a temporary folder: " + Cause.message());
  const llvm::scope_exit Cleanup(
      [&] { std::ignore = fs::remove_directories(Folder); });
  for (const auto [Index, Pair] : llvm::enumerate(Pairs))
    for (const auto &[Side, Text] :
         {std::pair("/old/", &Pair.Old), std::pair("/new/", &Pair.New)})
      if (Error E = writeFile((Folder + Side + Twine(Index)).str(),
                              withLineFeeds(*Text)))
        return E;
  return gitWithoutSettings(
      Folder, {"diff", "--no-index", "--text", "--unified=0", "old", "new"});
}

Expected<std::vector<std::vector<LineRange>>>
diffLines(ArrayRef<TextPair> Pairs) {
  std::vector<std::vector<LineRange>> Ranges(Pairs.size());
  if (Pairs.empty())
    return Ranges;
  Expected<std::string> Patch = patchFor(Pairs);
  if (!Patch)
    return Patch.takeError();
  size_t Index = 0;
  for (StringRef Line : llvm::split(*Patch, '\n'))
    if (Line.consume_front("diff --git a/old/"))
      Line.consumeInteger(10, Index);
    else if (Line.starts_with("@@ -"))
      Ranges.at(Index).push_back(rangeOf(Line));
  return Ranges;
}

} // namespace canntidy
