// The base of the checks that stand in for a warning of g++. Each finds what
// g++ finds, and answers for everything in the Clang warnings that it replaces.

#ifndef CANN_TIDY_CHECKS_WARNINGS_WARNINGCHECK_H
#define CANN_TIDY_CHECKS_WARNINGS_WARNINGCHECK_H

#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

class WarningCheck : public SyntaxCheck {
public:
  WarningCheck(StringRef Name, ClangTidyContext *Context)
      : SyntaxCheck(Name, Context), Tidy(*Context) {}

  void registerMatchers(ast_matchers::MatchFinder *Finder) final;

protected:
  virtual void addMatchers(ast_matchers::MatchFinder *Finder) = 0;

  /// Whether Clang gave a taken-over warning at \p Loc.
  bool compilerWarnedAt(SourceLocation Loc);
  /// The check has judged the code at \p Loc. Clang's warnings at places that
  /// nothing claims are reported in Clang's words.
  void claim(SourceLocation Loc) { Claimed.insert(Loc); }
  /// Whether an unclaimed warning is outside the check's subject, and so keeps
  /// its clang-diagnostic-* name.
  virtual bool handsBack(const CompilerWarning &) const { return false; }
  /// Like report(), but heeds markSound().
  void flag(SourceLocation Loc, const Twine &Message, Proposal Proposed = {},
            std::vector<Note> Notes = {}, Label As = {});
  /// For a finding in an instantiation, which gives way to one in the
  /// template's own text: that holds for every instantiation.
  void flagInstance(SourceLocation Loc, const Twine &Message,
                    Proposal Proposed);
  /// The text at \p Loc is right in one expansion or instantiation. Another may
  /// still be flagged, but an edit would not suit both.
  void markSound(SourceLocation Loc);

  void finish() override;

private:
  struct Flagged {
    SourceLocation Loc;
    std::string Message;
    Proposal Proposed;
    std::vector<Note> Notes;
    Label As;
  };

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

  ClangTidyContext &Tidy;
  ScopeReader Matched;
  std::vector<Flagged> Pending;
  std::vector<Flagged> Instances;
  std::optional<llvm::DenseSet<SourceLocation>> Warned;
  llvm::DenseSet<SourceLocation> Claimed;
  llvm::DenseSet<SourceLocation> Sound;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_WARNINGCHECK_H
