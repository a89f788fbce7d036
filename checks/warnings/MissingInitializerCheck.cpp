#include "checks/support/ArithmeticCast.h"
#include "checks/support/WarningCheck.h"
#include "checks/warnings/BracedList.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

/// Whether \p Value, from a list's semantic form, is an element of \p Written.
static bool isWrittenIn(const Expr &Value, const InitListExpr &Written) {
  return llvm::any_of(Written.inits(), [&](const Expr *Element) {
    if (const auto *Designated = dyn_cast<DesignatedInitExpr>(Element))
      Element = Designated->getInit();
    return Element->getSourceRange() == Value.getSourceRange();
  });
}

/// The members after the written elements, up to the last that has no default.
/// Nothing unless the elements initialise the first members, one each.
static std::optional<SmallVector<const FieldDecl *>>
omittedMembers(const InitListExpr &List, const InitListExpr &Written,
               const CXXRecordDecl &Record) {
  const unsigned Count = Written.getNumInits();
  if (Count == 0 || Count < Record.getNumBases() || Count > List.getNumInits())
    return std::nullopt;
  for (const Expr *Value : List.inits().take_front(Count)) {
    const auto *Nested = dyn_cast_if_present<InitListExpr>(Value);
    if (!Value || !isWrittenIn(*Value, Written) ||
        (Nested && !Nested->isExplicit()))
      return std::nullopt;
  }
  SmallVector<const FieldDecl *> Omitted;
  unsigned Index = Record.getNumBases();
  for (const FieldDecl *Member : Record.fields())
    if (!Member->isUnnamedBitField() && Index++ >= Count)
      Omitted.push_back(Member);
  while (!Omitted.empty() && (Omitted.back()->hasInClassInitializer() ||
                              Omitted.back()->getType()->isIncompleteType()))
    Omitted.pop_back();
  return Omitted;
}

/// Whether the list is C's `{0}`, which means the same as `{}`.
static bool isZeroIdiom(const InitListExpr &Written,
                        const CXXRecordDecl &Record) {
  if (Written.getNumInits() != 1 || Record.getNumBases() != 0 ||
      Record.field_empty())
    return false;
  const auto *Literal =
      dyn_cast<IntegerLiteral>(Written.getInit(0)->IgnoreImpCasts());
  const FieldDecl &First = **Record.field_begin();
  return Literal && Literal->getValue().isZero() &&
         Literal->getLocation() == Written.getLBraceLoc().getLocWithOffset(1) &&
         Written.getRBraceLoc() == Written.getLBraceLoc().getLocWithOffset(2) &&
         First.getType()->isScalarType() && !First.hasInClassInitializer();
}

/// Whether a comma after \p Span would end a macro's argument: braces do not
/// protect it, only parentheses do.
static bool splitsMacroArgument(const FileSpan &Span,
                                const TranslationUnit &Unit) {
  return llvm::any_of(Unit.macroUsesAt(Span), [&](const MacroUse *Macro) {
    int Depth = 0;
    for (const RawToken &Tok :
         Unit.tokensOf({Span.File, Macro->Span.Begin, Span.End}))
      Depth += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
    return Depth == 1;
  });
}

static std::vector<FileEdit> complete(const InitListExpr &List,
                                      const InitListExpr &Written,
                                      const CXXRecordDecl &Record,
                                      const Surroundings &Around,
                                      const TranslationUnit &Unit) {
  const auto Omitted = omittedMembers(List, Written, Record);
  if (!Omitted || Omitted->empty())
    return {};
  const Expr &Last = *Written.inits().back();
  const std::optional<FileSpan> Span =
      spanWithin(Last.getSourceRange(), Written.getSourceRange(), Unit);
  if (!Span)
    return {};
  // As an argument, `{}` may be taken for an empty std::initializer_list.
  const bool IsArgument =
      Around.Call ||
      llvm::any_of(Around.Initializers, llvm::IsaPred<CXXConstructExpr>);
  if (!IsArgument && isZeroIdiom(Written, Record))
    return {replace(FileSpan{Span->File, Span->Begin - 1, Span->End}, "{")};

  if (splitsMacroArgument(*Span, Unit))
    return {};
  const bool IsDesignated = isa<DesignatedInitExpr>(Last);
  std::string Text;
  for (const FieldDecl *Member : *Omitted) {
    // `{}` would override the default member initialiser.
    if (Member->hasInClassInitializer() ||
        (IsDesignated && Member->getName().empty()))
      return {};
    Text += IsDesignated ? ", ." + Member->getName().str() + " = {}" : ", {}";
  }
  return {insert(Span->File, Span->End, Text)};
}

static bool endsInComment(const InitListExpr &Written,
                          const TranslationUnit &Unit) {
  const std::optional<FileSpan> Span =
      Unit.writtenSpan(Written.getSourceRange());
  const ArrayRef<RawToken> Tokens =
      Span ? Unit.tokensOf(*Span) : ArrayRef<RawToken>();
  return Tokens.size() > 2 && Tokens.drop_back().back().is(tok::comment);
}

/// The C library's macros replace only its own functions, which are extern "C".
static bool mayBeInLibraryMacro(const InitListExpr &Written,
                                const Surroundings &Around,
                                const TranslationUnit &Unit) {
  const FunctionDecl *Callee =
      Around.Call ? Around.Call->getDirectCallee() : nullptr;
  const std::optional<FileSpan> Span =
      Unit.writtenSpan(Written.getSourceRange());
  return Span && (!Callee || Callee->isExternC()) &&
         Unit.text(Span->File).mayBeMacroArgument(Unit.tokensOf(*Span).front());
}

namespace {

class MissingInitializerCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const MatchFinder::MatchResult &Result) override {
    const auto *List = Result.Nodes.getNodeAs<InitListExpr>("list");
    if (!List->isSemanticForm())
      List = List->getSemanticForm();
    const InitListExpr *Written = List->getSyntacticForm();
    const CXXRecordDecl *Record = List->getType()->getAsCXXRecordDecl();
    if (!Written || !Record || !compilerWarnedAt(Written->getRBraceLoc()))
      return;

    const Surroundings Around = surroundingsOf(*List, *Result.Context);
    Fix Mend =
        fixInList(complete(*List, *Written, *Record, Around, unit()), Around);
    if (endsInComment(*Written, unit()))
      Mend.Caveat =
          "add them, and keep the comment beside the value that it is about";
    else if (mayBeInLibraryMacro(*Written, Around, unit()))
      Mend.Caveat =
          "add them if the call around the list is no macro in any build";
    report(Written->getRBraceLoc(),
           "the list leaves members out; give each an initializer",
           std::move(Mend), {.IsInInstantiation = Around.IsInstantiated});
  }

private:
  void addMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(initListExpr().bind("list"), this);
  }
};

} // namespace

static const RegisterCheck<MissingInitializerCheck>
    Registration({.Name = "cann-missing-initializer",
                  .Level = Severity::Warning,
                  .Warnings = {"missing-field-initializers"}});

} // namespace clang::tidy::cann
