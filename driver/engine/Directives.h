// The preprocessor directives of each file, lexed once in a worker and reused
// by every scan.

#ifndef CANN_TIDY_DRIVER_ENGINE_DIRECTIVES_H
#define CANN_TIDY_DRIVER_ENGINE_DIRECTIVES_H

#include "driver/engine/WorkerFiles.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/DenseSet.h"

namespace canntidy {

class FileDirectives {
public:
  explicit FileDirectives(StringRef Text);

  /// Nothing if Clang's scanner gave up, so that the file must be lexed whole.
  std::optional<ArrayRef<clang::dependency_directives_scan::Directive>>
  list() const;
  /// The macros that some branch defines.
  ArrayRef<std::string> definedMacros() const { return Defined; }
  bool directivesMention(Hash Name) const {
    return InDirectives.contains(Name);
  }
  /// \p Text must be the file's.
  bool mentions(Hash Name, StringRef Text);
  /// The macro of the guard that holds all its code and includes: empty if it
  /// has neither, and nothing if some stand outside. Other directives may,
  /// which keeps Clang from seeing it as a guard.
  const std::optional<std::string> &guardOf(StringRef Text);

private:
  llvm::SmallVector<clang::dependency_directives_scan::Token, 0> Tokens;
  llvm::SmallVector<clang::dependency_directives_scan::Directive, 0> Directives;
  bool IsScanned;
  Strings Defined;
  llvm::DenseSet<Hash> InDirectives;
  std::optional<llvm::DenseSet<Hash>> Anywhere;
  bool IsGuardKnown = false;
  std::optional<std::string> Guard;
};

class DirectiveCache {
public:
  explicit DirectiveCache(WorkerFiles &Files) : Files(Files) {}

  /// Null if the file cannot be read.
  FileDirectives *of(clang::FileEntryRef File);
  std::unique_ptr<clang::DependencyDirectivesGetter> getter();
  /// Call between scans: memory must not grow with the number of files.
  void trim();

private:
  WorkerFiles &Files;
  llvm::DenseMap<Hash, std::unique_ptr<FileDirectives>> ByContent;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_DIRECTIVES_H
