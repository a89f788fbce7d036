// The base of the checks that stand in for a warning of g++. Each finds what
// g++ finds, and answers for everything in the Clang warnings that it replaces.

#ifndef CANN_TIDY_CHECKS_SUPPORT_WARNINGCHECK_H
#define CANN_TIDY_CHECKS_SUPPORT_WARNINGCHECK_H

#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

class WarningCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(ast_matchers::MatchFinder *Finder) final;

protected:
  virtual void addMatchers(ast_matchers::MatchFinder *Finder) = 0;

  /// Whether Clang gave a taken-over warning at \p Loc.
  bool compilerWarnedAt(SourceLocation Loc);
  /// Says that the check has judged the code at \p Loc, as report() also does.
  /// Clang's warnings at other places are passed on in Clang's words.
  void ignoreCompilerAt(SourceLocation Loc) { Judged.insert(Loc); }

  /// Whether a warning that is passed on is outside the check's subject, and so
  /// keeps its clang-diagnostic-* name.
  virtual bool keepsClangName(const CompilerWarning &) const { return false; }

  void finish() override;

private:
  /// Learns which declarations the matchers get to see.
  struct ScopeReader : ast_matchers::MatchFinder::MatchCallback {
    void run(const ast_matchers::MatchFinder::MatchResult &Result) override {
      Scope = Result.Context->getTraversalScope();
      llvm::erase_if(Scope, [](const Decl *Each) {
        return !isa<TranslationUnitDecl>(Each) &&
               Each->getSourceRange().isInvalid();
      });
    }
    std::vector<Decl *> Scope;
  };

  bool wasMatched(SourceLocation Loc) const;
  void passOn(const CompilerWarning &Warning);

  ScopeReader Matched;
  std::optional<llvm::DenseSet<SourceLocation>> Warned;
  llvm::DenseSet<SourceLocation> Judged;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_WARNINGCHECK_H
