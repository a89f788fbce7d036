#ifndef CANN_TIDY_CHECKS_SUPPORT_SYNTAXCHECK_H
#define CANN_TIDY_CHECKS_SUPPORT_SYNTAXCHECK_H

#include "checks/analysis/TranslationUnit.h"
#include "checks/support/CannCheck.h"

namespace clang::tidy::cann {

/// Whether a `#pragma GCC diagnostic` turns that warning off at \p Loc.
bool isSilencedByPragma(unsigned WarningID, SourceLocation Loc,
                        const TranslationUnit &Unit);

/// The warnings that \p Check reports in Clang's place.
SmallVector<diag::kind> takenOverIDs(const CheckInfo &Check,
                                     const DiagnosticsEngine &Engine);

/// A Clang warning that a check intercepted; see CheckInfo::Warnings.
struct CompilerWarning {
  unsigned ID;
  SourceLocation Loc;
  std::string Message;
};

/// A check on the AST. One instance sees one translation unit.
///
/// The driver skips function bodies that stock clang-tidy parses, and a check
/// must give the same answer in both. So look into another function's body only
/// through readableDefinition(), unless it is a template's. The driver also
/// matches only the repository's own declarations, so walk up to namespaces
/// through DeclContext and not through the parent map.
class SyntaxCheck : public CannCheck {
public:
  using CannCheck::CannCheck;

  bool isLanguageVersionSupported(const LangOptions &Language) const override {
    return Language.CPlusPlus;
  }
  void registerPPCallbacks(const SourceManager &SM, Preprocessor *PP,
                           Preprocessor *ModuleExpanderPP) final;
  /// The default matches the whole unit once, for a check that works in
  /// finish().
  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }
  void onEndOfTranslationUnit() final;

  /// False for a warning that is only taken over along with the check's own.
  /// It keeps its clang-diagnostic-* name, and stays on when the check is off.
  virtual bool isOwnWarning(StringRef /*Group*/) const { return true; }

protected:
  ArrayRef<CompilerWarning> compilerWarnings() const { return Warnings; }

  /// Called after the last match, if the parse had no error.
  virtual void finish() {}

  /// Reports a finding where the token at \p Loc is written, which may be in a
  /// macro body. Nothing is reported in a file that the check does not apply
  /// to. The fix is dropped if it would edit such a file, a macro body or a
  /// stringified argument, or if it is safe and edits two files.
  void report(SourceLocation Loc, const Twine &Message, Fix Mend = {},
              Details More = {});

  /// Says that the text at \p Loc is right in this expansion or instantiation,
  /// so that another one must not change it. A finding there loses its fix. A
  /// style finding, which only asks for that edit, is dropped.
  void keepAsWritten(SourceLocation Loc) { Kept.insert(placeOf(Loc)); }

  /// Whether \p File is the repository's, and has one of the check's roles.
  bool appliesTo(FileID File) const {
    return Unit->isOwn(File) && info().appliesTo(Unit->pathInRepository(File));
  }

  const TranslationUnit &unit() const { return *Unit; }
  /// Available from the first match on.
  ASTContext &ast() const { return *AST; }

private:
  friend class WarningCheck;

  void run(const ast_matchers::MatchFinder::MatchResult &Result) final {
    AST = Result.Context;
    check(Result);
  }
  SourceLocation placeOf(SourceLocation Loc) const;
  Fix validateFix(Fix Mend, SourceLocation Place) const;
  void mergeReport(CheckFinding Reported);

  std::shared_ptr<TranslationUnit> Unit;
  ASTContext *AST = nullptr;
  /// A `-Wno-` flag names the check's warning, so it reports only likely bugs.
  bool IsOffInBuild = false;
  std::vector<CompilerWarning> Warnings;
  std::vector<CheckFinding> Reports;
  llvm::DenseSet<SourceLocation> Kept;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_SYNTAXCHECK_H
