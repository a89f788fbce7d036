#include "driver/project/ChangedLines.h"
#include "driver/project/LineDiff.h"
#include "driver/project/Revision.h"
#include "driver/support/SourceFile.h"

namespace canntidy {

using Ranges = std::vector<fixits::ByteRange>;

static Ranges inBytes(ArrayRef<LineRange> Lines, StringRef Text) {
  std::vector<unsigned> Starts = {0};
  for (size_t At = Text.find('\n'); At != StringRef::npos;
       At = Text.find('\n', At + 1))
    Starts.push_back(At + 1);
  // A finding can sit at the very end of the file.
  const auto StartOf = [&](size_t Line) -> unsigned {
    return Line < Starts.size() ? Starts[Line] : Text.size() + 1;
  };
  Ranges Bytes;
  for (const auto &[First, End] : Lines)
    Bytes.emplace_back(StartOf(First), StartOf(End));
  return Bytes;
}

static Expected<StringMap<Ranges>>
changesSince(StringRef Root, StringRef Commit, const Strings &Paths) {
  Expected<Revision> Base = Revision::open(Root, Commit);
  if (!Base)
    return Base.takeError();
  Expected<Revision::OldTexts> Texts = Base->textsThatDiffer(Paths);
  if (!Texts)
    return Texts.takeError();
  if (Error E = Base->addRenamed(Commit, *Texts))
    return E;

  StringMap<Ranges> Changes;
  std::vector<StringRef> Compared;
  std::vector<TextPair> Pairs;
  for (auto &[Path, Old] : *Texts) {
    Changes[Path] = {{0, UINT_MAX}};
    if (Old) {
      Compared.emplace_back(Path);
      Pairs.push_back({std::move(*Old), sourceOrEmpty(Path)});
    }
  }
  Expected<std::vector<std::vector<LineRange>>> Lines = diffLines(Pairs);
  if (!Lines)
    return Lines.takeError();
  for (const auto [Path, Pair, Changed] :
       llvm::zip_equal(Compared, Pairs, *Lines))
    Changes[Path] = inBytes(Changed, Pair.New);
  return Changes;
}

static Ranges intersection(ArrayRef<fixits::ByteRange> A,
                           ArrayRef<fixits::ByteRange> B) {
  Ranges Both;
  while (!A.empty() && !B.empty()) {
    const unsigned Begin = std::max(A.front().first, B.front().first);
    const unsigned End = std::min(A.front().second, B.front().second);
    if (Begin < End || A.front() == B.front())
      Both.emplace_back(Begin, End);
    (A.front().second == End ? A : B).consume_front();
  }
  return Both;
}

Error ChangedLines::add(StringRef Root, const Strings &Commits,
                        ArrayRef<ProjectFile> Files) {
  Strings Paths;
  for (const ProjectFile &File : Files)
    if (File.Root == Root)
      Paths.push_back(File.Path);
  for (const std::string &Commit : Commits) {
    Expected<StringMap<Ranges>> Changes = changesSince(Root, Commit, Paths);
    if (!Changes)
      return Changes.takeError();
    for (const std::string &Path : Paths) {
      if (!Changes->contains(Path))
        ByPath.erase(Path);
      else if (&Commit == Commits.data())
        ByPath[Path] = Changes->at(Path);
      else if (touches(Path))
        ByPath[Path] = intersection(ByPath[Path], Changes->at(Path));
    }
  }
  return Error::success();
}

void ChangedLines::addPlaceOf(const Finding &Found) {
  if (covers(Found))
    return;
  Ranges &Own = ByPath[Found.Where.Path];
  // The whole line, as it counts as changed once the finding is fixed.
  const unsigned Begin = Found.Where.Offset + 1 - Found.Where.Column;
  const fixits::ByteRange Place(
      Begin,
      Begin + std::max<size_t>(Found.LineText.size(), Found.Where.Column));
  Own.insert(llvm::upper_bound(Own, Place), Place);
}

bool ChangedLines::covers(const Finding &Found,
                          const fixits::EditSet &Made) const {
  const auto File = ByPath.find(Found.Where.Path);
  if (File == ByPath.end())
    return false;
  if (Found.Check == NotAnalysed)
    return true;
  const unsigned Begin = Made.originOf(Found.Where.Offset);
  const ArrayRef<fixits::ByteRange> All = File->second;
  const auto *First = llvm::partition_point(
      All, [&](const auto &Range) { return Range.second < Begin; });
  // Two ranges, as the first may end exactly where the finding begins.
  const auto Near = ArrayRef(First, All.end()).take_front(2);
  if (!StringRef(Found.LineText).trim().empty() || Found.Fix.empty())
    return llvm::any_of(Near, [&](const auto &Range) {
      return Range.first <= Begin && Begin < Range.second;
    });
  // A run of blank lines is one finding, so test all that its fix removes. A
  // deletion next to the run counts too, as it can leave the blank lines stray.
  const unsigned End = Made.originOf(Found.Fix.front().Edits.back().End);
  return llvm::any_of(Near, [&](const auto &Range) {
    return Range.first == Range.second
               ? Range.first <= End
               : Range.first < End && Begin < Range.second;
  });
}

} // namespace canntidy
