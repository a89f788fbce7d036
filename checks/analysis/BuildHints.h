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
  /// A compile database builds it again with another language or include path.
  bool HasOtherCommand = false;
  /// Those of its files that a C compiler reads too.
  std::vector<std::string> ReadAsC;
  /// The files that one of its includes may find in another build, such as the
  /// stubs of tests.
  std::vector<std::string> Namesakes;

  /// `NAME=value`; empty if there is nothing to tell.
  std::string toMacro() const;
  static BuildHints from(const PreprocessorOptions &Options);
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_BUILDHINTS_H
