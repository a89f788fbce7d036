// Makes the fix for a shadowing parameter or local variable: picks a name that
// is free, and renames the uses, the prototypes and the Doxygen comments.

#ifndef CANN_TIDY_CHECKS_WARNINGS_RENAMER_H
#define CANN_TIDY_CHECKS_WARNINGS_RENAMER_H

#include "checks/support/SyntaxCheck.h"
#include "checks/warnings/Hiding.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::cann {

/// Use one instance for each function, so that its new names do not collide.
class Renamer {
public:
  Renamer(const FunctionDecl &Function, const TranslationUnit &Unit);

  /// The new name is the old one without trailing underscores, followed by
  /// \p Suffix if that is not free. The fix is safe if this parse saw every
  /// use.
  Fix rename(const LocalName &Local, StringRef Suffix);

private:
  /// A name in the function's syntax tree.
  struct Mention {
    SourceLocation Loc;
    /// The location of the declaration that it refers to; invalid if unknown.
    SourceLocation Declared;
  };
  class Collector;

  FileSpan scopeOf(const LocalName &Local) const;
  bool isFree(StringRef Name, const FileSpan &Scope) const;
  std::string freeName(StringRef Old, StringRef Suffix, const FileSpan &Scope);
  void renameInComments(const FunctionDecl &Declaration, StringRef Old,
                        StringRef New, std::vector<FileEdit> &Edits) const;
  void renameInPrototypes(const NamedDecl &Local, StringRef Name, FileID File,
                          std::vector<FileEdit> &Edits) const;

  const FunctionDecl &Function;
  const TranslationUnit &Unit;
  std::optional<FileSpan> Whole;
  llvm::StringMap<SmallVector<Mention>> Mentions;
  /// The names that can only mean a member, which no local hides.
  llvm::DenseSet<SourceLocation> MemberNames;
  /// Where the variables in an `x = x` are declared.
  llvm::DenseSet<SourceLocation> SelfAssigned;
  /// The scopes of the new names.
  llvm::StringMap<SmallVector<FileSpan, 1>> Given;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_RENAMER_H
