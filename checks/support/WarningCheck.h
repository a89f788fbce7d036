// The base of the checks that reproduce a g++ warning. Each takes over Clang's
// similar warnings, and forwards those on code that it did not judge itself.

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
  /// Drops Clang's warning at \p Loc, as report() also does. Warnings at other
  /// locations are forwarded with Clang's message.
  void ignoreCompilerAt(SourceLocation Loc) { Judged.insert(Loc); }

  /// Whether a forwarded warning is reported as clang-diagnostic-*.
  virtual bool keepsClangName(StringRef Group) const {
    return !isOwnWarning(Group);
  }

  void finish() override;

private:
  /// Records the traversal scope: the declarations that the matchers visit.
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
  void forwardWarning(const CompilerWarning &Warning);

  ScopeReader Matched;
  llvm::DenseSet<SourceLocation> Warned;
  llvm::DenseSet<SourceLocation> Judged;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_WARNINGCHECK_H
