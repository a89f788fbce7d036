// Whether another build could read the code differently than this parse did.
//
// A parse sees one compiler, one machine, one set of macros, one include path
// and one includer of each header. A safe fix must hold for the others too. So
// a check states the premises of its fix, and SyntaxCheck asks here whether
// every build shares them. docs/fixes.md says which builds count.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_OTHERBUILDS_H
#define CANN_TIDY_CHECKS_ANALYSIS_OTHERBUILDS_H

#include "checks/analysis/Mentions.h"

namespace clang::tidy::cann {

struct Premises {
  /// Code whose tokens, names and types the fix relies on.
  SmallVector<const Stmt *, 1> Code;
  /// The same for declarations, for types, and for the tokens of some text.
  SmallVector<const NamedDecl *, 1> Declarations;
  SmallVector<QualType, 1> Types;
  SmallVector<FileSpan, 0> Text;
  /// Classes whose bases and members it relies on.
  SmallVector<QualType, 0> Members;
  /// Values that it relies on being signed, or on being unsigned.
  SmallVector<const Expr *, 0> Signs;
  /// Names all of whose uses it must have seen.
  SmallVector<NameInScope, 0> AllUses;
  /// Macros that no other build may undefine.
  SmallVector<StringRef, 0> Untouched;
  /// Declarations that no other source may be able to name.
  SmallVector<const NamedDecl *, 0> Internal;
  /// Text in which no macro may come from outside, though it may have #ifs.
  SmallVector<FileSpan, 0> Macros;
  /// The new text needs C++17.
  bool NeedsCxx17 = false;
};

/// What the user would have to make sure of, as the end of "apply it if ...".
/// Empty if \p Assumed holds in every build that compiles \p Use.
std::string doubtAbout(const Premises &Assumed, SourceLocation Use,
                       const TranslationUnit &Unit);

inline bool holdsInEveryBuild(const Premises &Assumed, SourceLocation Use,
                              const TranslationUnit &Unit) {
  return doubtAbout(Assumed, Use, Unit).empty();
}

/// The same for any edit of \p Span that a finding at \p Place asks for,
/// whatever its premises.
std::string doubtAboutEditing(const FileSpan &Span, SourceLocation Place,
                              const TranslationUnit &Unit);

/// The macro arguments in \p File whose spacing some build may show in a
/// string, in order and apart.
std::vector<fixits::ByteRange> mayBeStringifiedIn(FileID File,
                                                  const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_OTHERBUILDS_H
