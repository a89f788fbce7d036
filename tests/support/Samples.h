// Small sources that many tests need.

#ifndef CANN_TIDY_TESTS_SUPPORT_SAMPLES_H
#define CANN_TIDY_TESTS_SUPPORT_SAMPLES_H

#include "tests/support/Sandbox.h"
#include <gmock/gmock.h>

namespace tests {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline constexpr const char *OnlyCasts = "--checks=-*,cann-void-cast";

/// One line with one cann-void-cast finding, and that line after `fix`.
inline std::string badCast(const std::string &Function = "Data") {
  return "inline int* " + Function +
         "(void* raw) { return reinterpret_cast<int*>(raw); }\n";
}
inline std::string goodCast(const std::string &Function = "Data") {
  return "inline int* " + Function +
         "(void* raw) { return static_cast<int*>(raw); }\n";
}

MATCHER_P(exitsWith, Status, "") { return arg.Status == Status; }
MATCHER_P(failsSaying, Text, "") {
  return arg.Status == 2 && llvm::StringRef(arg.Err).contains(Text);
}

} // namespace tests

#endif // CANN_TIDY_TESTS_SUPPORT_SAMPLES_H
