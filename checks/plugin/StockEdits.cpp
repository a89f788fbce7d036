#include "checks/plugin/StockEdits.h"
#include "fixits/Wrap.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

namespace clang::tidy::cann {

void protectRemovals(StringRef Text, ArrayRef<Edit *> Edits) {
  SmallVector<Edit *> Sorted(Edits);
  llvm::sort(Sorted, [](const Edit *A, const Edit *B) { return *A < *B; });

  llvm::DenseSet<unsigned> Begins;
  for (const Edit *E : Edits)
    Begins.insert(E->Begin);
  // Removed lines at the top of the file have no line break before them.
  unsigned TopRemovedTo = 0;
  for (Edit *E : Sorted) {
    if (!E->Text.empty() || E->Begin == E->End || E->End == Text.size())
      continue;
    if (E->Begin <= TopRemovedTo) {
      TopRemovedTo = E->End;
      if (!Begins.contains(E->End))
        E->Text = Text[E->End++];
    } else if (isVerticalWhitespace(Text[E->End - 1]) &&
               Text[E->Begin - 1] == Text[E->End - 1]) {
      // Remove `\nline` instead of `line\n`. The removal then stops at a line
      // end, and does not overlap its neighbours.
      --E->Begin;
      --E->End;
    } else if (!isVerticalWhitespace(Text[E->End])) {
      E->Text = Text[--E->Begin];
    }
  }
}

static bool triggersCleanup(StringRef Text,
                            ArrayRef<std::vector<Edit> *> Fixes) {
  EditSet Merged;
  for (const std::vector<Edit> *Fix : Fixes)
    Merged.add(*Fix);
  tooling::Replacements Ours;
  for (const Edit &E : Merged)
    if (llvm::errorToBool(
            Ours.add({"file.cpp", E.Begin, E.End - E.Begin, E.Text})))
      return true;
  // cleanupAroundReplacements() takes time in lines times edits, so first ask
  // whether the file has anything to clean at all. Most have not.
  const std::string Edited = Merged.applyTo(Text);
  if (format::cleanup(format::getNoStyle(), Edited,
                      tooling::Range(0, Edited.size()), "file.cpp")
          .empty())
    return false;
  const auto Cleaned = llvm::expectedToOptional(
      format::cleanupAroundReplacements(Text, Ours, format::getNoStyle()));
  return !Cleaned || llvm::expectedToOptional(tooling::applyAllReplacements(
                         Text, *Cleaned)) != Edited;
}

void withholdDamagingFixes(StringRef Text,
                           ArrayRef<std::vector<Edit> *> Fixes) {
  if (Fixes.empty() || !triggersCleanup(Text, Fixes))
    return;
  if (Fixes.size() > 1) {
    withholdDamagingFixes(Text, Fixes.take_front(Fixes.size() / 2));
    withholdDamagingFixes(Text, Fixes.drop_front(Fixes.size() / 2));
  }
  // Harmless halves can still do harm together, by emptying a namespace.
  for (std::vector<Edit> *Fix : llvm::reverse(Fixes)) {
    if (!triggersCleanup(Text, Fixes))
      return;
    Fix->clear();
  }
}

void addWraps(StringRef Path, StringRef Text,
              ArrayRef<std::vector<Edit> *> Fixes, EditSet &Applied,
              ArrayRef<fixits::ByteRange> Quoted) {
  std::map<unsigned, std::vector<Edit> *> FixAt;
  for (std::vector<Edit> *Fix : Fixes)
    if (Applied.add(*Fix))
      for (const Edit &E : *Fix)
        FixAt[E.Begin] = Fix;
  if (FixAt.empty())
    return;
  const std::string Edited = Applied.applyTo(Text);
  std::vector<Edit> Wraps;
  for (Edit Wrap : wrapLengthenedLines(Path, Edited, Applied, Quoted)) {
    const StringRef Spaces = StringRef(Edited).slice(Wrap.Begin, Wrap.End);
    Wrap.Begin = Applied.originOf(Wrap.Begin);
    Wrap.End = Wrap.Begin + Spaces.size();
    // Spaces that a fix itself wrote are not in the text to be replaced.
    if (Text.slice(Wrap.Begin, Wrap.End) != Spaces || !Applied.admits(Wrap))
      continue;
    auto Nearest = FixAt.lower_bound(Wrap.Begin);
    if (Nearest == FixAt.end() ||
        (Nearest != FixAt.begin() &&
         Wrap.Begin - std::prev(Nearest)->first < Nearest->first - Wrap.Begin))
      --Nearest;
    Nearest->second->push_back(Wrap);
    Wraps.push_back(std::move(Wrap));
  }
  Applied.add(Wraps);
}

} // namespace clang::tidy::cann
