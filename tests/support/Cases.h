// The folders of tests/cases, whose README gives the layout.

#ifndef CANN_TIDY_TESTS_SUPPORT_CASES_H
#define CANN_TIDY_TESTS_SUPPORT_CASES_H

#include "tests/support/Sandbox.h"
#include <gtest/gtest.h>

namespace tests {

std::filesystem::path casesFolder();

/// Each as `<check>/<case>`, sorted.
Words allCases();

/// The `--checks` option for the case in \p Folder.
std::string checksOf(const std::filesystem::path &Folder);

/// The name of a case as GoogleTest allows it.
std::string testNameOf(const testing::TestParamInfo<std::string> &Case);

} // namespace tests

#endif // CANN_TIDY_TESTS_SUPPORT_CASES_H
