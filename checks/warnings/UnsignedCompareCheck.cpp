#include "checks/support/ArithmeticCast.h"
#include "checks/support/WarningCheck.h"
#include "clang-tidy/utils/ASTUtils.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

/// `Value < 0` or `Value >= 0`, either way round, for an unsigned value.
struct ZeroTest {
  const BinaryOperator *Comparison;
  const Expr *Value;
  const Expr *Zero;
  bool Outcome;
};

static std::optional<ZeroTest> asZeroTest(const Expr &Node,
                                          const ASTContext &Context) {
  const auto *Comparison = dyn_cast<BinaryOperator>(Node.IgnoreParenImpCasts());
  if (!Comparison || !Comparison->isRelationalOp() ||
      Comparison->isValueDependent())
    return std::nullopt;
  const BinaryOperatorKind Relation = Comparison->getOpcode();
  ZeroTest Test{Comparison, Comparison->getLHS()->IgnoreImpCasts(),
                Comparison->getRHS(), Relation == BO_GE || Relation == BO_LE};
  if (Relation == BO_GT || Relation == BO_LE) {
    Test.Value = Comparison->getRHS()->IgnoreImpCasts();
    Test.Zero = Comparison->getLHS();
  }
  // Like g++, allow a named bound, which may be raised some day.
  const auto *Literal = dyn_cast<IntegerLiteral>(Test.Zero->IgnoreParenCasts());
  const QualType Type = Test.Value->getType();
  if (!Literal || !Literal->getValue().isZero() ||
      !Type->isUnsignedIntegerType() || Type->isEnumeralType() ||
      Test.Value->isIntegerConstantExpr(Context))
    return std::nullopt;
  return Test;
}

/// Casts the value to a signed type, which the test assumes that it has.
static Fix castToSigned(const ZeroTest &Test, const ASTContext &Context,
                        const TranslationUnit &Unit) {
  const QualType Type = Test.Value->getType();
  const std::optional<FileSpan> Span = spanWithin(
      Test.Value->getSourceRange(), Test.Comparison->getSourceRange(), Unit);
  if (!Span || Context.isPromotableIntegerType(Type))
    return {};
  std::vector<FileEdit> Edits = castTo(Context.getCorrespondingSignedType(Type),
                                       *Test.Value, *Span, Context, Unit);
  if (!Edits.empty() &&
      Test.Zero->IgnoreImpCasts()->getType()->isUnsignedIntegerType())
    Edits.push_back(makeZeroSigned(*Test.Zero, *Test.Comparison, Unit));
  return unsafeFix(std::move(Edits),
                   "cast to the signed type if the test is meant to catch a "
                   "negative number that has wrapped around");
}

/// Whether \p Operand compares \p Value with something, as the other half of a
/// range check does.
static bool alsoBounds(const Expr &Operand, const Expr &Value,
                       const ASTContext &Context) {
  const auto IsValue = [&](const Expr *Side) {
    return utils::areStatementsIdentical(Side->IgnoreParenImpCasts(),
                                         Value.IgnoreParenImpCasts(), Context,
                                         /*Canonical=*/true);
  };
  const auto *Other = dyn_cast<BinaryOperator>(Operand.IgnoreParenImpCasts());
  return Other && Other->isRelationalOp() && !asZeroTest(*Other, Context) &&
         (IsValue(Other->getLHS()) || IsValue(Other->getRHS()));
}

/// Removes \p Operands[Index] and one `&&` or `||`: the one on the side of an
/// operand that stays, so that neighbouring removals never overlap.
static std::vector<FileEdit> dropOperand(const BinaryOperator &Chain,
                                         ArrayRef<const Expr *> Operands,
                                         size_t Index,
                                         const ASTContext &Context,
                                         const TranslationUnit &Unit) {
  const bool IsForward =
      llvm::any_of(Operands.drop_front(Index + 1), [&](const Expr *Later) {
        return !asZeroTest(*Later, Context);
      });
  const std::optional<FileSpan> Own = spanWithin(
      Operands[Index]->getSourceRange(), Chain.getSourceRange(), Unit);
  const std::optional<FileSpan> Neighbour =
      spanWithin(Operands[IsForward ? Index + 1 : Index - 1]->getSourceRange(),
                 Chain.getSourceRange(), Unit);
  if (!Own || !Neighbour)
    return {};
  const FileSpan Dropped =
      IsForward ? FileSpan{Own->File, Own->Begin, Neighbour->Begin}
                : FileSpan{Own->File, Neighbour->End, Own->End};
  // A comment after a test on a line of its own is about that test.
  const fixits::Line &Last = Unit.text(Dropped.File).lines().at(Dropped.End);
  if (Unit.hasComment({Dropped.File, Dropped.Begin,
                       !IsForward && Last.Begin > Dropped.Begin
                           ? Last.End
                           : Dropped.End}) ||
      Unit.hasDirective(Dropped))
    return {};
  // `if ((u < 0) || (u > n))` needs only one pair of parentheses afterwards.
  const SourceText &Source = Unit.text(Dropped.File);
  const ArrayRef<RawToken> Whole =
      Source.tokensIn(std::min(Own->Begin, Neighbour->Begin),
                      std::max(Own->End, Neighbour->End));
  const ArrayRef<RawToken> Kept = Unit.tokensOf(*Neighbour);
  if (Operands.size() == 2 && isa<ParenExpr>(Operands[1 - Index]) &&
      Kept.front().is(tok::l_paren) &&
      Source.codeBefore(Whole.front())->is(tok::l_paren) &&
      Source.codeAfter(Whole.back())->is(tok::r_paren) &&
      Chain.getOperatorLoc().isFileID())
    return {
        replace(FileSpan{Dropped.File, Whole.front().Begin, Whole.back().End},
                Source.text().slice(Kept.front().End, Kept.back().Begin))};
  // `return(u < 0) || u > n` must not become `returnu > n`.
  const bool JoinsWords =
      IsForward && Unit.text(Dropped.File).followsWord(Dropped.Begin);
  return {replace(Dropped, JoinsWords ? " " : "")};
}

namespace {

class UnsignedCompareCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const MatchFinder::MatchResult &Result) override {
    const auto &Operation =
        *Result.Nodes.getNodeAs<BinaryOperator>("operation");
    const ASTContext &Context = *Result.Context;
    // A chain is matched before its operands.
    if (Handled.contains(&Operation))
      return;
    if (Operation.isLogicalOp()) {
      checkChain(Operation, Context);
      return;
    }
    if (const std::optional<ZeroTest> Test = asZeroTest(Operation, Context)) {
      reportTest(*Test, castToSigned(*Test, Context, unit()));
      return;
    }
    ignoreCompilerAt(Operation.getOperatorLoc());
    keepAsWritten(Operation.getOperatorLoc());
  }

private:
  void addMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(
        binaryOperator(hasAnyOperatorName("&&", "||", "<", ">", "<=", ">="))
            .bind("operation"),
        this);
  }

  std::optional<TraversalKind> getCheckTraversalKind() const override {
    // A test that is constant in one instantiation may be needed in another.
    return TK_IgnoreUnlessSpelledInSource;
  }

  void checkChain(const BinaryOperator &Chain, const ASTContext &Context) {
    SmallVector<const Expr *> Operands{&Chain};
    for (const auto *Link = &Chain;
         Link && Link->getOpcode() == Chain.getOpcode();
         Link = dyn_cast<BinaryOperator>(Operands.back())) {
      Handled.insert(Link);
      Operands.back() = Link->getRHS();
      Operands.push_back(Link->getLHS());
    }
    std::reverse(Operands.begin(), Operands.end());

    for (const auto [Index, Operand] : llvm::enumerate(Operands)) {
      const std::optional<ZeroTest> Test = asZeroTest(*Operand, Context);
      if (!Test || Test->Outcome != (Chain.getOpcode() == BO_LAnd) ||
          Test->Value->HasSideEffects(Context,
                                      /*IncludePossibleEffects=*/false) ||
          llvm::none_of(Operands, [&](const Expr *Other) {
            return alsoBounds(*Other, *Test->Value, Context);
          }))
        continue;
      Fix Mend = plainFix(dropOperand(Chain, Operands, Index, Context, unit()),
                          {.Code = {Test->Comparison}, .Signs = {Test->Value}});
      if (Test->Comparison->HasSideEffects(Context))
        Mend.Caveat = "drop the test if evaluating the value has no effect";
      else if (!isPlainZero(*Test->Zero, unit()))
        Mend.Caveat = "drop the test if the bound will always be zero";
      reportTest(*Test, std::move(Mend));
    }
  }

  void reportTest(const ZeroTest &Test, Fix Mend) {
    Handled.insert(Test.Comparison);
    const SourceLocation Operator = Test.Comparison->getOperatorLoc();
    if (!isSilencedByPragma(diag::warn_unsigned_always_true_comparison,
                            Operator, unit()))
      report(
          Operator,
          Twine("an unsigned value is never below zero, so this is always ") +
              (Test.Outcome ? "true" : "false") +
              "; drop the test or make the value signed",
          std::move(Mend));
  }

  llvm::DenseSet<const BinaryOperator *> Handled;
};

} // namespace

static const RegisterCheck<UnsignedCompareCheck>
    Registration({.Name = "cann-unsigned-compare",
                  .Level = Severity::Warning,
                  .Warnings = {"tautological-unsigned-zero-compare"}});

} // namespace clang::tidy::cann
