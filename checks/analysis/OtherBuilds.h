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
  /// Classes whose bases and members the fix relies on.
  SmallVector<QualType, 0> Members;
  /// Values whose signedness the fix relies on.
  SmallVector<const Expr *, 0> Signs;
  /// Names of which this parse must have seen every use.
  SmallVector<NameInScope, 0> AllUses;
  /// Macros that no other build may undefine.
  SmallVector<StringRef, 0> Untouched;
  /// Declarations that no other source may be able to name.
  SmallVector<const NamedDecl *, 0> Internal;
  /// Text that must use no macro that `-D` can set. It may contain #ifs.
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

/// Like doubtAbout(), for the doubts that apply to every edit of \p Span,
/// whatever its premises. \p Place is the location of the finding.
std::string doubtAboutEditing(const FileSpan &Span, SourceLocation Place,
                              const TranslationUnit &Unit);

/// The macro arguments in \p File that some build may stringify, which makes
/// their spacing visible. The ranges are sorted and do not overlap.
std::vector<fixits::ByteRange> mayBeStringifiedIn(FileID File,
                                                  const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_OTHERBUILDS_H
