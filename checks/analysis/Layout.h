// What a file's place in a CANN operator repository says about it.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_LAYOUT_H
#define CANN_TIDY_CHECKS_ANALYSIS_LAYOUT_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace clang::tidy::cann {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// A file has one role. A check lists those that it applies to, joined by `|`.
enum class FileRole : std::uint8_t {
  None = 0,
  /// op_host, op_graph and anything else that g++ builds.
  Host = 1,
  /// op_api
  Api = 2,
  /// A program in an examples folder.
  Example = 4,
  /// Anything under tests/, which builds only against its own stubs.
  Test = 8,
  /// Ascend C, a dialect for another compiler: op_kernel*/ and *.asc.
  Kernel = 16,
  /// A Markdown page, or a program in one.
  Page = 32,

  HostCode = Host | Api | Example | Test,
  AllCode = HostCode | Kernel,
  LLVM_MARK_AS_BITMASK_ENUM(Page),
};

/// The driver names the programs in page.md `page.md#program0.cpp` and so on.
inline constexpr llvm::StringLiteral ProgramMarker = ".md#program";

struct Profile {
  /// Whether the driver can parse them. If not, they get only text checks.
  bool IsParsed = true;
  /// The device's compiler builds them, with headers that the host lacks.
  bool IsForDevice = false;
  /// Without a toolkit, they may use cann-tidy's own ACL API declarations.
  bool GetsAclStandIns = false;
  /// The -D flag that the repositories' CMake files give them, if any.
  StringRef Define;
};

Profile profileOf(FileRole Role);

/// \p PathInRepository must leave out the folders above the repository: a
/// checkout in ~/tests is not all tests.
FileRole roleOf(StringRef PathInRepository);

/// Whether any folder of the path is examples/ or tests/. That includes a
/// sample operator such as examples/add/op_host, whose role is Host.
bool isInExamplesOrTests(StringRef PathInRepository);

/// Whether \p PathInRepository lies in op_host/ or one of its siblings.
bool isInOperator(StringRef PathInRepository);

/// The operator that \p PathInRepository belongs to: the folder that holds its
/// op_host/, tests/, examples/ or the like. Otherwise the file's own folder.
StringRef operatorOf(StringRef PathInRepository);

/// Whether \p Header belongs to another operator than \p Includer, or to a test
/// of kernels, so that no build of \p Includer finds it by accident. Both are
/// paths in the repository.
bool isForeignHeader(StringRef Header, StringRef Includer);

/// The top of the repository that holds \p Directory: the nearest folder with a
/// `.git`, else the outermost of an unbroken line of folders with a
/// CMakeLists.txt, else the working directory if it is above, else \p Directory
/// or the operator folder around it.
std::string repositoryRoot(StringRef Directory);

bool isHeaderName(StringRef Path);
bool isSourceName(StringRef Path);
inline bool isMarkdownName(StringRef Path) { return Path.ends_with(".md"); }

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_LAYOUT_H
