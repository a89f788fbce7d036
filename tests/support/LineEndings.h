#ifndef CANN_TIDY_TESTS_SUPPORT_LINEENDINGS_H
#define CANN_TIDY_TESTS_SUPPORT_LINEENDINGS_H

#include "llvm/ADT/StringExtras.h"

namespace tests {

inline std::string withCrLf(const std::string &Text) {
  return llvm::join(llvm::split(Text, '\n'), "\r\n");
}

} // namespace tests

#endif // CANN_TIDY_TESTS_SUPPORT_LINEENDINGS_H
