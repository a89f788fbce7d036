#ifndef CANN_TIDY_CHECKS_SUPPORT_SYNTAXCHECK_H
#define CANN_TIDY_CHECKS_SUPPORT_SYNTAXCHECK_H

#include "checks/analysis/OtherBuilds.h"
#include "checks/support/CannCheck.h"
#include "checks/support/TranslationUnit.h"

namespace clang::tidy::cann {

/// A fix as a syntax check proposes it. Ranges may lie in macro arguments.
///
/// It is safe only if the check has found the code to be of a plain shape, has
/// said what it relied on for that, and every build shares those premises.
struct Proposal {
  std::vector<FixItHint> Hints;
  /// Why the shape is not plain; see Fix.
  std::string Caveat;
  std::optional<Premises> Assumed;
};

inline Proposal plainFix(std::vector<FixItHint> Hints, Premises Assumed) {
  return {std::move(Hints), {}, std::move(Assumed)};
}
inline Proposal unsafeFix(std::vector<FixItHint> Hints, const Twine &Caveat) {
  return {std::move(Hints), Caveat.str()};
}

/// Replaces the bytes of \p Span.
FixItHint replaceSpan(const FileSpan &Span, StringRef Text,
                      const TranslationUnit &Unit);

/// Whether a `#pragma GCC diagnostic` turns that warning off at \p Loc.
bool isSilencedByPragma(unsigned WarningID, SourceLocation Loc,
                        const TranslationUnit &Unit);

/// A warning of Clang's that a check has taken over.
struct CompilerWarning {
  unsigned ID;
  SourceLocation Loc;
  std::string Message;
  std::vector<CharSourceRange> Ranges;
  std::vector<FixItHint> Hints;
};

/// A check on the AST. One instance sees one translation unit.
///
/// The driver parses less than stock clang-tidy, and a check must give the same
/// answer in both. So rely on no function body in a system header, and on no
/// body in another header than the one that holds the finding, templates aside.
/// The driver also matches only the repository's own declarations, so walk up
/// to namespaces through DeclContext and not through parents.
class SyntaxCheck : public CannCheck {
public:
  using CannCheck::CannCheck;

  bool isLanguageVersionSupported(const LangOptions &Language) const override {
    return Language.CPlusPlus;
  }
  void registerPPCallbacks(const SourceManager &SM, Preprocessor *PP,
                           Preprocessor *ModuleExpanderPP) final;
  /// clang-tidy calls this only on a check that has registered a matcher.
  void onEndOfTranslationUnit() final;

  /// The warnings that this check reports in Clang's place.
  SmallVector<diag::kind> takenOverIDs(const DiagnosticsEngine &Engine) const;

protected:
  /// Their -W groups. They are turned on, and arrive in compilerWarnings() and
  /// not as clang-diagnostic-*.
  virtual std::vector<StringRef> takenOverWarnings() const { return {}; }
  ArrayRef<CompilerWarning> compilerWarnings() const { return Warnings; }

  /// Called after the last match, if the parse had no error.
  virtual void finish() {}

  /// Reports where the token at \p Loc is written, which may be a macro body,
  /// and not at all in the toolkit or a kernel. The fix is dropped if it would
  /// edit a macro body, a stringified argument or a kernel, or is safe and
  /// edits two files.
  void report(SourceLocation Loc, const Twine &Message,
              const Proposal &Proposed = {}, std::vector<Note> Notes = {},
              Label As = {});
  /// Another expansion or instantiation shows the text at \p Loc to be right as
  /// it stands: report nothing there.
  void acquit(SourceLocation Loc);

  const TranslationUnit &unit() const { return *Unit; }

private:
  /// It would pass by the question of other builds.
  using CannCheck::record;

  SourceLocation placeOf(SourceLocation Loc) const;
  Fix toFix(const Proposal &Proposed, SourceLocation Place) const;

  std::shared_ptr<TranslationUnit> Unit;
  std::vector<CompilerWarning> Warnings;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_SYNTAXCHECK_H
