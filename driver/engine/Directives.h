// Many sources include the same headers, so a worker lexes each file's
// preprocessor directives once and reuses them in every scan (see Scanner.h).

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
  list() const {
    return IsScanned ? std::optional(ArrayRef(Directives)) : std::nullopt;
  }
  /// The macros that the file defines, in any preprocessor branch.
  ArrayRef<std::string> definedMacros() const { return Defined; }
  bool directivesMention(Hash Name) const {
    return NamesInDirectives.contains(Name);
  }
  /// Whether the identifier occurs anywhere in \p Text, the file's contents.
  bool mentions(Hash Name, StringRef Text);
  /// The include guard's macro; empty if the file has no code or #include, and
  /// nullopt if any is unguarded. Unlike Clang, this allows other directives,
  /// such as a #define, outside the guard.
  const std::optional<std::string> &guardOf(StringRef Text);

private:
  llvm::SmallVector<clang::dependency_directives_scan::Token, 0> Tokens;
  llvm::SmallVector<clang::dependency_directives_scan::Directive, 0> Directives;
  bool IsScanned;
  Strings Defined;
  llvm::DenseSet<Hash> NamesInDirectives;
  std::optional<llvm::DenseSet<Hash>> AllNames;
  bool IsGuardKnown = false;
  std::optional<std::string> Guard;
};

class DirectiveCache {
public:
  explicit DirectiveCache(WorkerFiles &Files) : Files(Files) {}

  /// Null if the file cannot be read.
  FileDirectives *of(clang::FileEntryRef File);
  /// Call between scans: memory must not grow with the number of files.
  void trim();

private:
  WorkerFiles &Files;
  llvm::DenseMap<Hash, std::unique_ptr<FileDirectives>> ByContent;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_DIRECTIVES_H
