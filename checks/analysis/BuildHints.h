// What only a look at the whole repository can tell about the other builds of a
// source. The driver hands it to the checks as one macro on the command line,
// which is also how `compdb` gets it to stock clang-tidy.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_BUILDHINTS_H
#define CANN_TIDY_CHECKS_ANALYSIS_BUILDHINTS_H

#include "clang/Basic/LLVM.h"
#include "clang/Lex/PreprocessorOptions.h"
#include <string>
#include <vector>

namespace clang::tidy::cann {

struct BuildHints {
  /// Another file includes the source, as a unit test may.
  bool IsIncluded = false;
  /// The macros that those files define, as a test does to put a fake in place.
  std::vector<std::string> MacrosOfIncluders;
  /// A compile database also builds it with another language or include path.
  bool HasOtherCommand = false;
  /// The files of the translation unit that a C compiler reads too.
  std::vector<std::string> ReadAsC;
  /// Headers that an #include may find in another build because they have the
  /// same name, such as the stubs of tests.
  std::vector<std::string> Namesakes;

  /// The argument for `-D`, as `NAME=value`; empty if no hint is set.
  std::string toMacro() const;
  static BuildHints from(const PreprocessorOptions &Options);
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_BUILDHINTS_H
