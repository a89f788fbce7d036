#include "fixits/Lines.h"
#include "llvm/ADT/STLExtras.h"

namespace fixits {

Lines::Lines(llvm::StringRef Text) : Text(Text) {
  const size_t Size = Text.size();
  size_t Begin = Text.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  size_t Feed = Text.find('\n');
  size_t Return = Text.find('\r');
  while (Begin < Size) {
    if (Feed < Begin)
      Feed = Text.find('\n', Begin);
    if (Return < Begin)
      Return = Text.find('\r', Begin);
    const size_t End = std::min({Feed, Return, Size});
    const size_t Next =
        End == Return && Feed == End + 1 ? Feed + 1 : std::min(End + 1, Size);
    All.push_back({static_cast<unsigned>(Begin), static_cast<unsigned>(End),
                   static_cast<unsigned>(Next)});
    Begin = Next;
  }
}

unsigned Lines::indexOf(unsigned Offset) const {
  const auto Found = llvm::partition_point(
      All, [&](const Line &L) { return L.Next <= Offset; });
  return std::min<unsigned>(Found - All.begin(), size() - 1);
}

llvm::StringRef Lines::endingNear(unsigned Index) const {
  if (All[Index].End == All[Index].Next) {
    if (Index == 0)
      return "\n";
    --Index;
  }
  return Text.slice(All[Index].End, All[Index].Next);
}

} // namespace fixits
