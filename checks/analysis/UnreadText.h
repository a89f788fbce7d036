// The repository's text that this parse did not read and another build may:
// inactive #if branches, the headers that only those include, and headers that
// have the name of one that was included. It is only lexed, so every answer
// errs towards yes.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_UNREADTEXT_H
#define CANN_TIDY_CHECKS_ANALYSIS_UNREADTEXT_H

#include "checks/analysis/TranslationUnit.h"
#include <deque>

namespace clang::tidy::cann {

class UnreadText {
public:
  static const UnreadText &of(const TranslationUnit &Unit) {
    return Unit.shared<UnreadText>(Unit);
  }
  explicit UnreadText(const TranslationUnit &Unit);

  bool mentions(StringRef Name) const { return Declaring.contains(Name); }

  /// Whether an inactive branch in \p Within has \p Name.
  bool mentions(StringRef Name, const FileSpan &Within) const;

  /// The inactive branches and unread files that seem to declare \p Name. For a
  /// file, the Conditional is empty.
  ArrayRef<const InactiveBranch *> partsDeclaring(StringRef Name) const;
  bool declares(const FileSpan &Part, StringRef Name) const;

  /// The inactive branches with a `using namespace` or a namespace alias.
  ArrayRef<const InactiveBranch *> branchesChangingLookup() const {
    return ChangingLookup;
  }

  /// Whether an inactive branch includes a header that is not to be found.
  bool lacksHeader() const { return LacksHeader; }

  bool definesMacro(StringRef Name) const { return Defined.contains(Name); }

  /// The names in the unread definitions of \p Macro, parameters aside.
  SmallVector<StringRef> namesIn(StringRef Macro) const {
    return NamesInUnreadMacro.lookup(Macro);
  }

  bool undefinesMacro(StringRef Name) const { return Undefined.contains(Name); }

  /// The repository's macros that have \p Name in a definition, read or not,
  /// or use a macro that has.
  llvm::DenseSet<StringRef> macrosLeadingTo(StringRef Name) const;

  /// Macros with some property: in any definition, and in an unread one.
  struct MacroSets {
    llvm::DenseSet<StringRef> Anywhere;
    llvm::DenseSet<StringRef> Unread;
  };

  /// The macros that depend on an argument's spelling: they stringify it, paste
  /// it or use it as a member name.
  const MacroSets &respelling() const { return Respelling; }

  /// The macros that paste an argument into a name with `##`.
  const MacroSets &pasting() const { return Pasting; }

private:
  void addFile(FileEntryRef File);
  void addPart(const InactiveBranch &Part);
  void followInclude(const RawToken &Keyword, FileID File);
  void addMacro(ArrayRef<RawToken> Definition, FileID File, bool IsUnread);
  void addUsersOf(llvm::DenseSet<StringRef> &Macros) const;
  void spreadToUsers(MacroSets &Macros) const;

  const TranslationUnit &Unit;
  std::deque<InactiveBranch> Files;
  llvm::DenseSet<const FileEntry *> Added;
  /// Every mentioned name is a key, even if nothing declares it.
  llvm::DenseMap<StringRef, llvm::TinyPtrVector<const InactiveBranch *>>
      Declaring;
  std::vector<const InactiveBranch *> ChangingLookup;
  bool LacksHeader = false;

  llvm::DenseSet<StringRef> Defined;
  llvm::DenseSet<StringRef> Undefined;
  llvm::DenseMap<StringRef, SmallVector<StringRef, 2>> MacrosNaming;
  MacroSets Respelling{{"assert"}};
  MacroSets Pasting;
  llvm::DenseMap<StringRef, SmallVector<StringRef>> NamesInUnreadMacro;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_UNREADTEXT_H
