#include "fixits/Edit.h"
#include "clang/Tooling/Core/Replacement.h"
#include "llvm/ADT/STLExtras.h"

namespace fixits {

/// Edits interfere if they overlap or insert at one offset, in no known order.
static bool interfere(const Edit &First, const Edit &Second) {
  return Second.Begin < First.End ||
         (First.Begin == Second.Begin && First.End == Second.End);
}

bool EditSet::hasRoomFor(const Edit &Candidate) const {
  const auto Next = Edits.lower_bound(Candidate);
  if (Next != Edits.end() && interfere(Candidate, *Next))
    return false;
  return Next == Edits.begin() || !interfere(*std::prev(Next), Candidate);
}

bool EditSet::admits(llvm::ArrayRef<Edit> Fix) const {
  // A duplicate fix is fine, a partial one is not: two fixes may each need `)`.
  if (llvm::all_of(Fix, [&](const Edit &E) { return Edits.contains(E); }))
    return true;
  EditSet Own;
  return llvm::all_of(Fix, [&](const Edit &E) {
    return hasRoomFor(E) && Own.hasRoomFor(E) && Own.Edits.insert(E).second;
  });
}

bool EditSet::add(llvm::ArrayRef<Edit> Fix) {
  if (!admits(Fix))
    return false;
  Edits.insert(Fix.begin(), Fix.end());
  return true;
}

/// Joins adjacent edits, as tooling::Replacements may reject them.
static clang::tooling::Replacements toReplacements(const EditSet &Edits) {
  std::vector<Edit> Joined;
  for (const Edit &E : Edits) {
    if (Joined.empty() || Joined.back().End != E.Begin) {
      Joined.push_back(E);
      continue;
    }
    Joined.back().End = E.End;
    Joined.back().Text += E.Text;
  }
  clang::tooling::Replacements Result;
  for (const Edit &E : Joined)
    llvm::cantFail(Result.add({"file", E.Begin, E.End - E.Begin, E.Text}));
  return Result;
}

EditSet EditSet::followedBy(const EditSet &Later) const {
  EditSet Result;
  for (const clang::tooling::Replacement &Each :
       toReplacements(*this).merge(toReplacements(Later)))
    Result.Edits.insert({Each.getOffset(), Each.getOffset() + Each.getLength(),
                         Each.getReplacementText().str()});
  return Result;
}

unsigned EditSet::originOf(unsigned Offset) const {
  if (Mappings.size() != Edits.size()) {
    Mappings.clear();
    unsigned Shift = 0;
    for (const Edit &E : Edits) {
      const unsigned NewEnd = E.Begin + Shift + E.Text.size();
      Mappings.push_back({E.Begin, E.End, E.Begin + Shift, NewEnd});
      Shift = NewEnd - E.End;
    }
  }
  const auto Next = llvm::partition_point(
      Mappings, [&](const Mapping &Each) { return Each.NewBegin <= Offset; });
  if (Next == Mappings.begin())
    return Offset;
  const Mapping &Last = *std::prev(Next);
  return Offset < Last.NewEnd ? Last.Begin : Last.End + (Offset - Last.NewEnd);
}

std::string EditSet::applyTo(llvm::StringRef Text) const {
  std::string Result;
  Result.reserve(Text.size() + Edits.size());
  unsigned Copied = 0;
  for (const Edit &E : Edits) {
    Result += Text.slice(Copied, E.Begin);
    Result += E.Text;
    Copied = E.End;
  }
  Result += Text.substr(Copied);
  return Result;
}

} // namespace fixits
