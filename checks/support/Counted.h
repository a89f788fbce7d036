#ifndef CANN_TIDY_CHECKS_SUPPORT_COUNTED_H
#define CANN_TIDY_CHECKS_SUPPORT_COUNTED_H

#include "llvm/ADT/Twine.h"

namespace clang::tidy::cann {

/// `1 file`, `2 files`.
inline std::string counted(std::int64_t Count, llvm::StringRef Noun) {
  return (llvm::Twine(Count) + " " + Noun + (Count == 1 ? "" : "s")).str();
}

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_COUNTED_H
