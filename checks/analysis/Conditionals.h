// The #if ... #endif of one file, and which of their branches were skipped.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_CONDITIONALS_H
#define CANN_TIDY_CHECKS_ANALYSIS_CONDITIONALS_H

#include "checks/analysis/FileSpan.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <deque>

namespace clang::tidy::cann {

struct Conditional {
  /// From the #if to the #endif.
  FileSpan Whole;
  SmallVector<FileSpan, 1> Skipped;
  const Conditional *Parent = nullptr;
};

/// Text that the preprocessor skipped.
struct InactiveBranch {
  FileSpan Skipped;
  /// From its #if to its #endif, the active branch included.
  FileSpan Conditional;
};

/// Include guards count; a conditional inside skipped text does not.
class Conditionals {
public:
  /// Call these two in the order of the preprocessor's callbacks.
  void addSkipped(const FileSpan &Skipped);
  void addConditional(const FileSpan &Whole);

  ArrayRef<InactiveBranch> inactive() const { return Inactive; }
  /// The skipped branches that overlap \p Span.
  ArrayRef<InactiveBranch> inactiveIn(const FileSpan &Span) const;
  /// The conditionals that contain \p Offset, innermost first.
  SmallVector<const Conditional *> around(unsigned Offset) const;
  /// Whether a conditional that \p Counts accepts starts or ends in \p Span.
  bool haveEdgeIn(const FileSpan &Span,
                  llvm::function_ref<bool(const Conditional &)> Counts) const;

private:
  /// In the order of their #endif.
  std::deque<Conditional> All;
  std::vector<InactiveBranch> Inactive;
  /// The conditionals and Inactive indexes whose enclosing #if is still open.
  SmallVector<Conditional *> Outermost;
  SmallVector<size_t> OpenBranches;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_CONDITIONALS_H
