// What must hold of our own parsers for any bytes at all. The unit tests try
// seeded inputs, and the fuzzer its own. Each function returns what went wrong,
// or nothing.

#ifndef CANN_TIDY_TESTS_PROPERTIES_PROPERTIES_H
#define CANN_TIDY_TESTS_PROPERTIES_PROPERTIES_H

#include <string>

namespace tests {

/// Text fixes keep the tokens, converge, and do the same under LF and CR LF.
std::string faultOfTextFixes(const std::string &Source);
/// An edit to a page's program lands on the same bytes of the page.
std::string faultOfMarkdown(const std::string &Page);
/// Line endings do not matter, and every warning can be stored in a budget.
std::string faultOfCompilerLog(const std::string &Log);
/// A budget that opens is written back with the same entries.
std::string faultOfBudgetFile(const std::string &Text);

/// \p Source after all its safe text fixes.
std::string withTextFixes(const std::string &Source);

} // namespace tests

#endif // CANN_TIDY_TESTS_PROPERTIES_PROPERTIES_H
