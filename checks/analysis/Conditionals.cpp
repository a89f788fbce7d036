#include "checks/analysis/Conditionals.h"

namespace clang::tidy::cann {

void Conditionals::addSkipped(const FileSpan &Skipped) {
  // If the skipped text ends at an #endif, Clang has already called Endif().
  if (!All.empty() && All.back().Whole.End == Skipped.End) {
    All.back().Skipped.push_back(Skipped);
    Inactive.push_back({Skipped, All.back().Whole});
    return;
  }
  OpenBranches.push_back(Inactive.size());
  Inactive.push_back({Skipped, Skipped});
}

void Conditionals::addConditional(const FileSpan &Whole) {
  Conditional &New = All.emplace_back(Whole);
  // Conditionals close innermost first, so a skipped branch that lies in this
  // one and has no conditional yet belongs to this one.
  while (!OpenBranches.empty() &&
         Whole.overlaps(Inactive[OpenBranches.back()].Skipped)) {
    InactiveBranch &Branch = Inactive[OpenBranches.pop_back_val()];
    Branch.Conditional = Whole;
    New.Skipped.push_back(Branch.Skipped);
  }
  while (!Outermost.empty() && Whole.overlaps(Outermost.back()->Whole))
    Outermost.pop_back_val()->Parent = &New;
  Outermost.push_back(&New);
}

ArrayRef<InactiveBranch> Conditionals::inactiveIn(const FileSpan &Span) const {
  const InactiveBranch *First =
      llvm::partition_point(inactive(), [&](const InactiveBranch &Branch) {
        return Branch.Skipped.End <= Span.Begin;
      });
  return {First, std::partition_point(First, inactive().end(),
                                      [&](const InactiveBranch &Branch) {
                                        return Branch.Skipped.Begin < Span.End;
                                      })};
}

SmallVector<const Conditional *> Conditionals::around(unsigned Offset) const {
  // Only the first conditional to end after Offset, or a parent, can hold it.
  const auto Next = llvm::partition_point(
      All, [&](const Conditional &Each) { return Each.Whole.End <= Offset; });
  SmallVector<const Conditional *> Found;
  for (const auto *At = Next == All.end() ? nullptr : &*Next; At;
       At = At->Parent)
    if (At->Whole.Begin <= Offset)
      Found.push_back(At);
  return Found;
}

bool Conditionals::haveEdgeIn(
    const FileSpan &Span,
    llvm::function_ref<bool(const Conditional &)> Counts) const {
  auto Next = llvm::partition_point(All, [&](const Conditional &Each) {
    return Each.Whole.End <= Span.Begin;
  });
  for (; Next != All.end() && Next->Whole.End < Span.End; ++Next)
    if (Counts(*Next))
      return true;
  for (const Conditional *At = Next == All.end() ? nullptr : &*Next; At;
       At = At->Parent)
    if (Span.contains({Span.File, At->Whole.Begin}) && Counts(*At))
      return true;
  return false;
}

} // namespace clang::tidy::cann
