#include "checks/analysis/NonNegative.h"
#include "checks/support/ArithmeticCast.h"
#include "checks/support/WarningCheck.h"
#include "clang/AST/ParentMapContext.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

static bool refersTo(const Expr *Code, const VarDecl &Counter) {
  const auto *Name =
      dyn_cast_or_null<DeclRefExpr>(Code ? Code->IgnoreImpCasts() : nullptr);
  return Name && Name->getDecl() == &Counter;
}

/// The `i` of `array[i]`, or of `vector[i]` if that operator takes a \p Target.
static const Expr *indexIn(const Stmt &Code, QualType Target,
                           const ASTContext &Context) {
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Code))
    return Element->isTypeDependent() ? nullptr : Element->getIdx();
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Code);
  const auto *Method =
      dyn_cast_or_null<CXXMethodDecl>(Call ? Call->getDirectCallee() : nullptr);
  return Method && Call->getOperator() == OO_Subscript &&
                 Method->getParent()->isInStdNamespace() &&
                 Context.hasSameType(Method->getParamDecl(0)->getType(), Target)
             ? Call->getArg(1)
             : nullptr;
}

static bool usesOnlyAsIndex(const Stmt *Code, const VarDecl &Counter,
                            QualType Target) {
  if (!Code)
    return true;
  if (refersTo(dyn_cast<Expr>(Code), Counter))
    return false;
  const Expr *Index = indexIn(*Code, Target, Counter.getASTContext());
  return llvm::all_of(Code->children(), [&](const Stmt *Child) {
    return (Child == Index && refersTo(Index, Counter) &&
            Index->getBeginLoc().isFileID()) ||
           usesOnlyAsIndex(Child, Counter, Target);
  });
}

/// Changes the type of `i` in `for (int i = 0; i < n; ++i)` to \p Target, if
/// \p Condition is that loop's and its body uses `i` only as an index.
static std::optional<Fix> retypeCounter(const BinaryOperator &Condition,
                                        QualType Target, ASTContext &Context,
                                        const TranslationUnit &Unit) {
  const auto *Name =
      dyn_cast<DeclRefExpr>(Condition.getLHS()->IgnoreImpCasts());
  const auto *Counter = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  const Expr *Start =
      Counter && Counter->isLocalVarDecl() ? Counter->getInit() : nullptr;
  if (Condition.getOpcode() != BO_LT || !Start ||
      !isa<IntegerLiteral>(Start->IgnoreImpCasts()) ||
      !Counter->getType()->isSignedIntegerType() ||
      !Counter->hasLocalStorage() || Counter->getType().hasQualifiers())
    return std::nullopt;
  const DynTypedNodeList Parents = Context.getParents(Condition);
  const auto *Loop = Parents.size() == 1 ? Parents[0].get<ForStmt>() : nullptr;
  const auto *Declared =
      dyn_cast_or_null<DeclStmt>(Loop ? Loop->getInit() : nullptr);
  const auto *Step =
      dyn_cast_or_null<UnaryOperator>(Loop ? Loop->getInc() : nullptr);
  if (!Declared || !Declared->isSingleDecl() ||
      Declared->getSingleDecl() != Counter || Loop->getCond() != &Condition ||
      !Step || !Step->isIncrementOp() ||
      !refersTo(Step->getSubExpr(), *Counter) ||
      !usesOnlyAsIndex(Condition.getRHS(), *Counter, Target) ||
      !usesOnlyAsIndex(Loop->getBody(), *Counter, Target))
    return std::nullopt;

  const std::string Type =
      standardTypeName(Target, Loop->getBeginLoc(), Context, Unit);
  const auto Head =
      Unit.writtenSpan({Counter->getBeginLoc(), Counter->getLocation()});
  if (!StringRef(Type).ends_with("_t") || !Head ||
      !Unit.macroUsesAt(*Head).empty() ||
      !llvm::all_of(Unit.tokensOf(*Head), [](const RawToken &Tok) {
        return Tok.isOneOf(tok::raw_identifier, tok::coloncolon);
      }))
    return std::nullopt;
  const unsigned TypeEnd = Unit.tokensOf(*Head).drop_back().back().End;
  Fix Mend =
      plainFix({replace(FileSpan{Head->File, Head->Begin, TypeEnd}, Type)},
               {.Code = {Loop}});
  Mend.Assumed->AllUses.push_back(
      {Counter, Unit.expandedSpan(Loop->getSourceRange())});
  // Leave it to the cast, which has fewer premises and so may still be safe.
  if (!holdsInEveryBuild(*Mend.Assumed, Loop->getBeginLoc(), Unit))
    return std::nullopt;
  return Mend;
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

static Fix compareWithSignedZero(const BinaryOperator &Comparison,
                                 const Expr &Zero,
                                 const TranslationUnit &Unit) {
  return unsafeFix(
      {makeZeroSigned(Zero, Comparison, Unit)},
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
    // No negative value converts to a constant whose top bit is clear.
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
    Registration({.Name = "cann-sign-compare",
                  .Level = Severity::Warning,
                  .Warnings = {"sign-compare"}});

} // namespace clang::tidy::cann
