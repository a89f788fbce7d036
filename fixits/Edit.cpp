#include "fixits/Edit.h"
#include "llvm/ADT/STLExtras.h"

namespace fixits {

/// Two insertions at one offset interfere too: their order is anyone's guess.
static bool interfere(const Edit &First, const Edit &Second) {
  return Second.Begin < First.End ||
         (First.Begin == Second.Begin && First.End == Second.End);
}

bool EditSet::admits(const Edit &Candidate) const {
  const auto Next = Edits.lower_bound(Candidate);
  if (Next != Edits.end() && *Next == Candidate)
    return true;
  if (Next != Edits.end() && interfere(Candidate, *Next))
    return false;
  return Next == Edits.begin() || !interfere(*std::prev(Next), Candidate);
}

bool EditSet::add(llvm::ArrayRef<Edit> Fix) {
  EditSet Own;
  for (const Edit &E : Fix) {
    if (!admits(E) || !Own.admits(E))
      return false;
    Own.Edits.insert(E);
  }
  Edits.merge(Own.Edits);
  return true;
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
