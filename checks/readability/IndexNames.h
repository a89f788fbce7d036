// An operator's *_def.cpp lists its inputs, outputs and attributes in order, so
// it knows what the 2 of `GetInputShape(2)` stands for.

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
  /// By `Input`, `Output` and `Attr`.
  using Lists = llvm::StringMap<std::vector<std::string>>;

  Lists readDefinition() const;

  const SourceText &Source;
  llvm::vfs::FileSystem &Files;
  std::optional<Lists> Defined;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_READABILITY_INDEXNAMES_H
