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
  /// The same through other macros too.
  llvm::DenseSet<StringRef> macrosLeadingTo(StringRef Name) const;
  bool isInInactiveMacro(StringRef Name) const {
    return InInactiveMacros.contains(Name);
  }
  /// Whether, in another configuration, \p Macro may do more with the spelling
  /// of an argument than evaluate it: quote it, paste it or take it for a
  /// member.
  bool mayRespellArguments(StringRef Macro) const {
    return Respelling.Elsewhere.contains(Macro);
  }

  /// Whether it may make up a name there.
  bool mayPaste(StringRef Macro) const {
    return Pasting.Elsewhere.contains(Macro);
  }

private:
  /// The macros that do a thing in some definition, and in an inactive one.
  struct Habit {
    llvm::DenseSet<StringRef> Anywhere;
    llvm::DenseSet<StringRef> Elsewhere;

    void add(StringRef Macro, bool IsInactive) {
      Anywhere.insert(Macro);
      if (IsInactive)
        Elsewhere.insert(Macro);
    }
  };

  void spreadToUsers(Habit &Macros) const;
  void addBranch(const InactiveBranch &Branch);
  void addMacro(ArrayRef<RawToken> Definition, FileID File);
  void addUsersOf(llvm::DenseSet<StringRef> &Macros) const;

  const TranslationUnit &Unit;
  llvm::DenseMap<StringRef, llvm::TinyPtrVector<const InactiveBranch *>>
      Inactive;
  llvm::DenseMap<StringRef, SmallVector<StringRef, 2>> MacrosByName;
  llvm::DenseSet<StringRef> InInactiveMacros;
  Habit Respelling{{"assert"}};
  Habit Pasting;
  /// Each inactive macro with a macro that it hands an argument to.
  std::vector<std::pair<StringRef, StringRef>> InactiveCalls;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_UNPARSEDTEXT_H
