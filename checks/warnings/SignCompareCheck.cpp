#include "checks/analysis/NonNegative.h"
#include "checks/support/ArithmeticCast.h"
#include "checks/support/WarningCheck.h"
#include "checks/warnings/LoopCounter.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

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

static Fix compareWithSignedZero(const BinaryOperator &Comparison,
                                 const Expr &Zero,
                                 const TranslationUnit &Unit) {
  const std::optional<FileEdit> Change = makeZeroSigned(Zero, Comparison, Unit);
  if (!Change)
    return {};
  return unsafeFix(
      {*Change},
      "compare with a signed zero if a negative value is to count as less");
}

namespace {

class SignCompareCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const MatchFinder::MatchResult &Result) override {
    const auto &Comparison =
        *Result.Nodes.getNodeAs<BinaryOperator>("comparison");
    ASTContext &Context = *Result.Context;
    const SourceLocation Operator = Comparison.getOperatorLoc();
    if (Comparison.isValueDependent())
      return;
    const Expr *Signed = signedOperand(Comparison);
    if (!Signed) {
      keepAsWritten(Operator);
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
    report(
        Operator,
        "comparison of a signed with an unsigned integer; give both one type",
        IsSignTest ? compareWithSignedZero(Comparison, Unsigned, unit())
                   : castSigned(Comparison, *Signed, Context));
  }

private:
  void addMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(
        binaryOperator(isComparisonOperator()).bind("comparison"), this);
  }

  std::vector<StringRef> takenOverWarnings() const override {
    return {"sign-compare"};
  }

  Fix castSigned(const BinaryOperator &Comparison, const Expr &Signed,
                 ASTContext &Context) {
    const std::optional<FileSpan> Span = spanWithin(
        Signed.getSourceRange(), Comparison.getSourceRange(), unit());
    if (!Span)
      return {};
    const QualType Target = otherOperand(Comparison, Signed).getType();
    if (std::optional<Fix> Retyped =
            retypeCounter(Comparison, Target, Context, unit()))
      return std::move(*Retyped);
    Fix Mend = plainFix(castTo(Target, Signed, *Span, Context, unit()),
                        {.Code = {&Comparison}, .Signs = {&Signed}});
    if (!isProvablyNonNegative(Signed, Context, unit()))
      Mend.Caveat = "cast the signed operand if it is never negative";
    return Mend;
  }
};

} // namespace

static const RegisterCheck<SignCompareCheck>
    Registration({.Name = "cann-sign-compare", .Level = Severity::Warning});

} // namespace clang::tidy::cann
