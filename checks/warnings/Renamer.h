// Gives a parameter or local variable a name that hides nothing.

#ifndef CANN_TIDY_CHECKS_WARNINGS_RENAMER_H
#define CANN_TIDY_CHECKS_WARNINGS_RENAMER_H

#include "checks/support/SyntaxCheck.h"
#include "checks/warnings/Hiding.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::cann {

/// Serves one function, so that its renames keep clear of each other.
class Renamer {
public:
  Renamer(const FunctionDecl &Function, const TranslationUnit &Unit);

  /// The new name is the old one without its trailing underscore, or else with
  /// \p Suffix. The fix is safe if every use is in view.
  Fix rename(const LocalName &Local, StringRef Suffix);

private:
  /// A name in the function's syntax tree.
  struct Mention {
    SourceLocation Loc;
    /// Where what it names is declared; invalid if that is not known.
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
