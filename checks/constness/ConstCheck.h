#ifndef CANN_TIDY_CHECKS_CONSTNESS_CONSTCHECK_H
#define CANN_TIDY_CHECKS_CONSTNESS_CONSTCHECK_H

#include "checks/constness/Signatures.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

/// A subject is what could become const: a ParmVarDecl stands for what it
/// points or refers to, a CXXMethodDecl for `*this`.
using Subject = const DeclaratorDecl *;

/// What a function does with a subject.
struct Uses {
  /// It is written to, or handed to something that could write to it.
  bool NeedsMutable = false;
  /// It is used other than in a `(void)` cast.
  bool IsUsed = false;
  /// If it were const, some call would resolve to a const overload.
  bool ChangesOverload = false;
  /// The expressions and declarations that decide what each mention does.
  SmallVector<const Stmt *, 2> Deciding;
  /// It is passed on to these, so they must become const too.
  SmallVector<Subject, 2> PassedTo;
};

/// The base of cann-const-parameter and cann-const-method. It finds the
/// subjects that nothing writes to, following calls within one file, and judges
/// whether the function's signature is free to change.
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
  /// The edit to one \p Declaration of the function; `{}` cancels the fix.
  virtual FileEdit addConst(Subject Candidate,
                            const FunctionDecl &Declaration) = 0;

  /// Puts text around the token at \p Loc by replacing it. An insertion would
  /// clash with a `[[maybe_unused]]` that is inserted before the token.
  FileEdit surround(SourceLocation Loc, StringRef Before,
                    StringRef After) const;
  /// The text of the whole function that \p Candidate belongs to.
  FileSpan textAround(Subject Candidate) const;

private:
  void finish() final;
  bool isSignaturePinned(const FunctionDecl &Function) const;
  bool hasOnlyPlainCalls(const FunctionDecl &Function) const;

  bool canRelyOn(Subject Receiver, Subject Giver) const;
  void dropUnsupported();
  Fix proposeFix(Subject Candidate);

  FunctionReferences References;
  llvm::DenseSet<const DeclaratorDecl *> GivenUnsetMemory;
  llvm::MapVector<Subject, Uses> Candidates;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_CONSTCHECK_H
