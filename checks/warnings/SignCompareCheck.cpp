#include "checks/warnings/SignCompareCheck.h"
#include "checks/warnings/ArithmeticCast.h"
#include "checks/warnings/LoopCounter.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

void SignCompareCheck::addMatchers(MatchFinder *Finder) {
  Finder->addMatcher(binaryOperator(isComparisonOperator()).bind("comparison"),
                     this);
}

/// The operand that is converted from a signed type to an unsigned one, if any.
static const Expr *signedOperand(const BinaryOperator &Comparison) {
  for (const Expr *Operand : {Comparison.getLHS(), Comparison.getRHS()})
    if (Operand->getType()->isUnsignedIntegerType() &&
        Operand->IgnoreImpCasts()->getType()->isSignedIntegerType())
      return Operand->IgnoreImpCasts();
  return nullptr;
}

static const Expr &otherOperand(const BinaryOperator &Comparison,
                                const Expr &Signed) {
  return &Signed == Comparison.getLHS()->IgnoreImpCasts()
             ? *Comparison.getRHS()
             : *Comparison.getLHS();
}

static Proposal compareWithSignedZero(const BinaryOperator &Comparison,
                                      const Expr &Zero,
                                      const TranslationUnit &Unit) {
  const std::optional<FixItHint> Hint = makeZeroSigned(Zero, Comparison, Unit);
  if (!Hint)
    return {};
  return unsafeFix(
      {*Hint},
      "compare with a signed zero if a negative value is to count as less");
}

Proposal SignCompareCheck::castSigned(const BinaryOperator &Comparison,
                                      const Expr &Signed, ASTContext &Context) {
  const std::optional<FileSpan> Span =
      spanWithin(Signed.getSourceRange(), Comparison.getSourceRange(), unit());
  if (!Span)
    return {};
  const QualType Target = otherOperand(Comparison, Signed).getType();
  if (std::optional<Proposal> Retyped =
          retypeCounter(Comparison, Target, Context, unit()))
    return std::move(*Retyped);
  Proposal Fix = plainFix(castTo(Target, Signed, *Span, Context, unit()),
                          {.Code = {&Comparison}, .Signs = {&Signed}});
  if (!Prover.proves(Signed, Context, unit()))
    Fix.Caveat = "cast the signed operand if it is never negative";
  return Fix;
}

void SignCompareCheck::check(const MatchFinder::MatchResult &Result) {
  const auto &Comparison =
      *Result.Nodes.getNodeAs<BinaryOperator>("comparison");
  ASTContext &Context = *Result.Context;
  const SourceLocation Operator = Comparison.getOperatorLoc();
  if (Comparison.isValueDependent())
    return;
  const Expr *Signed = signedOperand(Comparison);
  if (!Signed) {
    markSound(Operator);
    return;
  }
  const Expr &Unsigned = otherOperand(Comparison, *Signed);
  const std::optional<llvm::APSInt> Bound =
      Unsigned.getIntegerConstantExpr(Context);
  // No negative value converts to a constant that lacks the top bit.
  const bool IsHarmless =
      isEvidentlyNonNegative(*Signed, Context) ||
      (Comparison.isEqualityOp() && Bound && !Bound->isSignBitSet());
  if ((IsHarmless && !compilerWarnedAt(Operator)) ||
      isSilencedByPragma(diag::warn_mixed_sign_comparison, Operator, unit()))
    return;

  // In `n < 0U` it is the zero that is wrong.
  const bool IsSignTest =
      Comparison.isRelationalOp() && isPlainZero(Unsigned, unit());
  flag(Operator,
       "comparison of a signed with an unsigned integer; give both one type",
       IsSignTest ? compareWithSignedZero(Comparison, Unsigned, unit())
                  : castSigned(Comparison, *Signed, Context));
}

} // namespace clang::tidy::cann
