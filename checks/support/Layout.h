// What a file's place in a CANN operator repository says about it.

#ifndef CANN_TIDY_CHECKS_SUPPORT_LAYOUT_H
#define CANN_TIDY_CHECKS_SUPPORT_LAYOUT_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace clang::tidy::cann {

enum class FileRole : std::uint8_t {
  /// op_host, op_graph and anything else that g++ builds.
  Host,
  /// op_api
  Api,
  /// A program in an examples folder.
  Example,
  /// Ascend C, a dialect for another compiler: op_kernel*/ and *.asc.
  Kernel,
  /// Anything under tests/, which builds only against its own stubs.
  Test,
};

/// The role of the file at \p PathInRepository. Folders above the repository
/// must be left out: a checkout in ~/tests is not all tests.
FileRole roleInRepository(StringRef PathInRepository);

/// Whether \p PathInRepository lies in op_host/ or one of its siblings.
bool isInOperator(StringRef PathInRepository);

/// Whether \p Header belongs to another operator than \p Includer, or to a test
/// of kernels, so that no build of the one has it on the include path by
/// accident. Both are paths in the repository.
bool isForeignHeader(StringRef Header, StringRef Includer);

/// The role of the file at \p AbsolutePath.
FileRole roleOf(StringRef AbsolutePath);

/// The top of the repository that holds \p Directory: the nearest folder with a
/// `.git`, else the outermost of an unbroken line of folders with a
/// CMakeLists.txt, else the working directory if it is above, else \p Directory
/// or the operator folder around it.
std::string repositoryRoot(StringRef Directory);

bool isHeaderName(StringRef Path);
bool isSourceName(StringRef Path);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_LAYOUT_H
