#include "checks/analysis/PrintfCall.h"
#include "checks/support/WarningCheck.h"
#include "checks/warnings/FormatFix.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

static bool isOwnText(SourceLocation Loc, const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  const SourceLocation Spelled = SM.getSpellingLoc(Loc);
  return Unit.isOwn(SM.getFileID(Spelled)) && !SM.isInSystemHeader(Spelled);
}

/// The location of \p Text in the format, or \p Fallback if that is in a macro
/// body, which other calls share.
static SourceLocation placeFor(const PrintfCall &Call, StringRef Text,
                               SourceLocation Fallback,
                               const TranslationUnit &Unit) {
  const SourceLocation Percent = Call.locationOf(Text.data());
  return Unit.isWrittenInPlace(Percent) ? Percent : Fallback;
}

static std::string describeArgument(const Expr &Argument,
                                    const ASTContext &Context,
                                    const TranslationUnit &Unit) {
  // The message must not depend on the includer or the instantiation.
  if (!holdsInEveryBuild({.Code = {&Argument}}, Argument.getBeginLoc(), Unit))
    return "the type of its argument";
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  return "its argument of type '" +
         writtenType(Argument).getCanonicalType().getAsString(Policy) + "'";
}

/// Where the pieces of \p Format are written in the call.
static SmallVector<SourceLocation> tokensOf(const StringLiteral &Format,
                                            const TranslationUnit &Unit) {
  SmallVector<SourceLocation> Tokens;
  for (const SourceLocation Loc :
       llvm::make_range(Format.tokloc_begin(), Format.tokloc_end()))
    if (Unit.isWrittenInPlace(Loc))
      Tokens.push_back(Unit.sources().getFileLoc(Loc));
  return Tokens;
}

namespace {

class FormatCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const MatchFinder::MatchResult &Result) override {
    // A call is matched before its arguments.
    if (const auto *Literal =
            Result.Nodes.getNodeAs<StringLiteral>("literal")) {
      if (Literal->getBeginLoc().isMacroID() && !Arguments.contains(Literal))
        PlainTexts.push_back(Literal);
      return;
    }
    const auto &Node = *Result.Nodes.getNodeAs<CallExpr>("call");
    for (const Expr *Argument : Node.arguments())
      Arguments.insert(Argument->IgnoreParenImpCasts());
    // Clang warns of a format that is forwarded with its va_list; g++ does not.
    if (const Expr *Forwarded = forwardedFormat(Node)) {
      ignoreCompilerAt(Forwarded->getBeginLoc());
      return;
    }
    const std::optional<PrintfCall> Call =
        parsePrintfCall(Node, *Result.Context);
    if (!Call ||
        isSilencedByPragma(diag::warn_format_conversion_argument_type_mismatch,
                           Node.getBeginLoc(), unit()))
      return;
    for (const StringRef Text : Call->Malformed)
      reportText(
          *Call, Text,
          "printf has no such conversion; write '%%' for a percent sign");

    if (Call->Format->getLength() == 0)
      report(Call->Format->getBeginLoc(),
             "the format is empty; say something or drop the call");
    checkArgumentCount(*Call);
    for (const Conversion &Spec : Call->Conversions)
      if (Spec.Argument)
        checkConversion(*Call, Spec);
  }

private:
  void addMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(callExpr(callee(functionDecl(anyOf(
                                    isVariadic(), hasAttr(attr::Format)))))
                           .bind("call"),
                       this);
    Finder->addMatcher(stringLiteral().bind("literal"), this);
  }

  /// -Wformat brings -Wnonnull with it.
  bool isOwnWarning(StringRef Group) const override {
    return Group.starts_with("format");
  }

  void finish() override {
    markMatchingConversions();
    for (const CompilerWarning &Warning : compilerWarnings())
      if (Warning.ID == diag::warn_format_nonliteral_noargs)
        report(
            Warning.Loc, "print a string through \"%s\", not as the format",
            unsafeFix({replace(unit().writtenSpan(CharSourceRange::getCharRange(
                                   Warning.Loc, Warning.Loc)),
                               "\"%s\", ")},
                      "add the format if the string holds no '%%'"));
      // Clang gives this advice under -Wformat-nonliteral; g++ does not.
      else if (Warning.ID == diag::warn_missing_format_attribute)
        ignoreCompilerAt(Warning.Loc);
    WarningCheck::finish();
  }

  void checkConversion(const PrintfCall &Call, const Conversion &Spec) {
    const Expr &Argument = *Spec.Argument;
    const Mismatch Fault = mismatchOf(Spec, *Call.Context);
    if (Fault == Mismatch::None) {
      if (!Spec.IsStar)
        Matching.emplace_back(Call.Format, Spec.Text.data());
      return;
    }
    ignoreCompilerAt(Argument.getBeginLoc());
    if (Spec.IsStar)
      ignoreCompilerIn(Call, Spec.Text);

    const bool IsToolkits =
        !isOwnText(Call.locationOf(Spec.Text.data()), unit());
    if (IsToolkits &&
        (Fault == Mismatch::Sign || !isOwnText(Argument.getBeginLoc(), unit())))
      return;
    if (Fault == Mismatch::Sign &&
        isSilencedByPragma(
            diag::warn_format_conversion_argument_type_mismatch_signedness,
            Argument.getBeginLoc(), unit()))
      return;
    MismatchedTokens.insert_range(tokensOf(*Call.Format, unit()));
    const SourceLocation AtArgument =
        unit().sources().getFileLoc(Argument.getBeginLoc());
    report(Spec.IsStar ? AtArgument
                       : placeFor(Call, Spec.Text, AtArgument, unit()),
           "make '" + Spec.Text + "' agree with " +
               describeArgument(Argument, *Call.Context, unit()),
           mendConversion(Call, Spec, unit()),
           hasRightWidth(Spec, *Call.Context)
               ? Details{.Level = Severity::Warning}
               : Details());
  }

  void checkArgumentCount(const PrintfCall &Call) {
    if (Call.Surplus)
      ignoreCompilerAt(Call.Surplus->getBeginLoc());
    if (Call.Surplus && (isOwnText(Call.Surplus->getBeginLoc(), unit()) ||
                         !tokensOf(*Call.Format, unit()).empty()))
      report(
          unit().sources().getFileLoc(Call.Surplus->getBeginLoc()),
          "the format has no conversion for this argument; add one or drop the "
          "argument");
    const auto Unmatched =
        llvm::find_if(Call.Conversions,
                      [](const Conversion &Spec) { return !Spec.Argument; });
    if (Unmatched != Call.Conversions.end())
      reportText(Call, Unmatched->Text,
                 "'" + Unmatched->Text +
                     "' has no argument; pass one or drop the conversion");
  }

  void ignoreCompilerIn(const PrintfCall &Call, StringRef Text) {
    for (const char &Byte : Text)
      ignoreCompilerAt(Call.locationOf(&Byte));
  }

  void reportText(const PrintfCall &Call, StringRef Text,
                  const Twine &Message) {
    ignoreCompilerIn(Call, Text);
    const SourceLocation AtCall =
        unit().sources().getFileLoc(Call.Call->getBeginLoc());
    if (isOwnText(Call.locationOf(Text.data()), unit()))
      report(placeFor(Call, Text, AtCall, unit()), Message);
  }

  /// Keeps fixes off a conversion that is wrong in one expansion or
  /// instantiation and right in another. Locating a byte lexes the literal
  /// again, so only literals with a mismatch are examined.
  void markMatchingConversions() {
    if (MismatchedTokens.empty())
      return;
    // A macro may also use the format as plain text, which must not change.
    for (const StringLiteral *Text : PlainTexts)
      if (Text->getCharByteWidth() == 1)
        for (const char &Byte : Text->getString())
          if (Byte == '%')
            Matching.emplace_back(Text, &Byte);
    for (const auto &[Format, Percent] : Matching)
      if (llvm::any_of(tokensOf(*Format, unit()), [&](SourceLocation Token) {
            return MismatchedTokens.contains(Token);
          }))
        keepAsWritten(locationOfByte(*Format, Percent, ast()));
  }

  /// The `%` of each conversion that suits its argument.
  std::vector<std::pair<const StringLiteral *, const char *>> Matching;
  llvm::DenseSet<SourceLocation> MismatchedTokens;
  /// The arguments of variadic calls, and the other literals that macros give.
  llvm::DenseSet<const Expr *> Arguments;
  std::vector<const StringLiteral *> PlainTexts;
};

} // namespace

static const RegisterCheck<FormatCheck>
    Registration({.Name = "cann-format",
                  .Level = Severity::LikelyBug,
                  .Warnings = {"format", "format-signedness",
                               "format-nonliteral", "non-pod-varargs"},
                  .Roles = FileRole::HostCode | FileRole::Page});

} // namespace clang::tidy::cann
