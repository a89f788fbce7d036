#ifndef CANN_TIDY_CHECKS_CONSTNESS_CONSTCHECK_H
#define CANN_TIDY_CHECKS_CONSTNESS_CONSTCHECK_H

#include "checks/constness/Signatures.h"
#include "checks/constness/SubjectUses.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

/// What adding `const` to a parameter and to a method share: finding the
/// subjects that nothing writes to, through chains of calls in one file, and
/// judging whether the function's signature is free to change.
class ConstCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(ast_matchers::MatchFinder *Finder) final;
  void check(const ast_matchers::MatchFinder::MatchResult &Result) final;

protected:
  /// The subjects of the definition \p Function that are not yet const.
  virtual SmallVector<Subject> subjectsOf(const FunctionDecl &Function) = 0;
  /// Whether to report \p Candidate, which the compiled code leaves unwritten.
  virtual bool isWorthReporting(Subject Candidate, const Uses &Found) = 0;
  virtual std::string messageFor(Subject Candidate) = 0;
  /// The edit to one \p Declaration of the function, if one can be made.
  virtual std::optional<FileEdit> addConst(Subject Candidate,
                                           const FunctionDecl &Declaration) = 0;

  /// Puts text around the token at \p Loc. Unlike an insertion, this does not
  /// clash with a `[[maybe_unused]]` that is inserted before the token.
  std::optional<FileEdit> surround(SourceLocation Loc, StringRef Before,
                                   StringRef After) const;
  /// The text of the function of \p Candidate.
  FileSpan textAround(Subject Candidate) const;

private:
  void finish() final;
  void analyse(const FunctionDecl &Function);
  bool isSignaturePinned(const FunctionDecl &Function) const;
  bool hasOnlyPlainCalls(const FunctionDecl &Function) const;

  bool canRelyOn(Subject Receiver, Subject Giver) const;
  void dropUnsupported();
  Fix proposeFix(Subject Candidate);

  FunctionReferences References;
  llvm::MapVector<Subject, Uses> Candidates;
  llvm::DenseMap<const FunctionDecl *, bool> OnlyPlainCalls;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_CONSTCHECK_H
