// The names in the repository's text that the parser may never have seen: in
// inactive #if branches, and in the bodies of macros.

#ifndef CANN_TIDY_CHECKS_SUPPORT_UNPARSEDTEXT_H
#define CANN_TIDY_CHECKS_SUPPORT_UNPARSEDTEXT_H

#include "checks/support/TranslationUnit.h"

namespace clang::tidy::cann {

class UnparsedText {
public:
  static const UnparsedText &of(const TranslationUnit &Unit) {
    return Unit.shared<UnparsedText>(Unit);
  }
  explicit UnparsedText(const TranslationUnit &Unit);

  bool isInInactiveBranch(StringRef Name) const {
    return Inactive.contains(Name);
  }
  bool isInInactiveBranch(StringRef Name, const FileSpan &Within) const;
  /// The inactive branches that seem to declare \p Name.
  ArrayRef<const InactiveBranch *> branchesDeclaring(StringRef Name) const;
  bool declares(const FileSpan &Skipped, StringRef Name) const;

  /// The macros that have \p Name in a definition, active or not; a member's
  /// or a parameter's name aside.
  ArrayRef<StringRef> macrosNaming(StringRef Name) const;
  bool isInInactiveMacro(StringRef Name) const {
    return InInactiveMacros.contains(Name);
  }
  /// Whether an inactive branch defines \p Macro with a `#`.
  bool mayStringify(StringRef Macro) const {
    return Stringifying.contains(Macro);
  }

private:
  void addBranch(const InactiveBranch &Branch);
  void addMacro(ArrayRef<RawToken> Definition, FileID File);

  const TranslationUnit &Unit;
  llvm::DenseMap<StringRef, llvm::TinyPtrVector<const InactiveBranch *>>
      Inactive;
  llvm::DenseMap<StringRef, SmallVector<StringRef, 2>> MacrosByName;
  llvm::DenseSet<StringRef> InInactiveMacros;
  llvm::DenseSet<StringRef> Stringifying;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_UNPARSEDTEXT_H
