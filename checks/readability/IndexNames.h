// Suggests a name for the 2 in `GetInputShape(2)`, from the operator's
// *_def.cpp, which lists its inputs, outputs and attributes in order.

#ifndef CANN_TIDY_CHECKS_READABILITY_INDEXNAMES_H
#define CANN_TIDY_CHECKS_READABILITY_INDEXNAMES_H

#include "checks/analysis/SourceText.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang::tidy::cann {

class IndexNames {
public:
  IndexNames(const SourceText &Source, llvm::vfs::FileSystem &Files)
      : Source(Source), Files(Files) {}

  /// Such as `BIAS_INDEX`; empty if \p Literal is no such index.
  std::string nameFor(const RawToken &Literal);

private:
  /// The names in order, keyed by `Input`, `Output` or `Attr`.
  using Lists = llvm::StringMap<std::vector<std::string>>;

  Lists readDefinition() const;

  const SourceText &Source;
  llvm::vfs::FileSystem &Files;
  std::optional<Lists> Defined;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_READABILITY_INDEXNAMES_H
