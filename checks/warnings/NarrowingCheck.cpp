#include "checks/analysis/Declarations.h"
#include "checks/analysis/MacroParameters.h"
#include "checks/support/ArithmeticCast.h"
#include "checks/support/WarningCheck.h"
#include "checks/warnings/BracedList.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

/// \p Target under the name that the code gives it. An element of a
/// `std::vector<size_t>` is a bare `unsigned long` to Clang.
static QualType asWritten(QualType Target, const Surroundings &Around,
                          const ASTContext &Context) {
  if (!Target->getAs<SubstTemplateTypeParmType>() && !Target.isCanonical())
    return Target;
  SmallVector<QualType> Types;
  for (const Expr *Outer : Around.Initializers)
    Types.push_back(Outer->getType());
  for (size_t I = 0; I < Types.size(); ++I) {
    if (Context.hasSameUnqualifiedType(Types[I], Target))
      return Types[I];
    if (const auto *Template = Types[I]->getAs<TemplateSpecializationType>())
      Types.append(typesAmong(Template->template_arguments()));
  }
  return Target;
}

/// The innermost braces around an element.
static SourceRange bracesOf(const Surroundings &Around) {
  for (const Expr *Outer : Around.Initializers) {
    if (const auto *List = dyn_cast<InitListExpr>(Outer);
        List && List->isExplicit())
      return List->getSourceRange();
    if (const auto *Construct = dyn_cast<CXXConstructExpr>(Outer);
        Construct && Construct->isListInitialization())
      return Construct->getParenOrBraceRange();
  }
  return {};
}

/// The definition of the macro whose parameter stands at \p Parameter, if that
/// is the only time its body names the parameter.
static const MacroInfo *macroUsingOnce(SourceLocation Parameter,
                                       const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  Preprocessor &PP = Unit.preprocessor();
  const MacroInfo *Macro = PP.getMacroInfo(
      PP.getIdentifierInfo(PP.getImmediateMacroName(Parameter)));
  if (!Macro)
    return nullptr;
  const auto *Named = llvm::find_if(Macro->tokens(), [&](const Token &Tok) {
    return Tok.getLocation() == SM.getSpellingLoc(Parameter);
  });
  const int Index = Named == Macro->tokens_end()
                        ? -1
                        : Macro->getParameterNum(Named->getIdentifierInfo());
  return Index >= 0 && parameterUses(*Macro)[Index].Count == 1 ? Macro
                                                               : nullptr;
}

namespace {

struct ElementText {
  FileSpan Span;
  /// The element goes through a macro of the repository, which another build
  /// configuration may define differently.
  bool PassesOwnMacro = false;
};

} // namespace

/// Where \p Element is written, if a cast there reaches nothing but the list:
/// in the braces, or in an argument that macros such as GET_TPL_TILING_KEY only
/// put between them.
static std::optional<ElementText>
textOf(const Expr &Element, SourceRange Braces, const TranslationUnit &Unit) {
  if (const std::optional<FileSpan> Span =
          spanWithin(Element.getSourceRange(), Braces, Unit))
    return ElementText{*Span};
  const std::optional<FileSpan> Span =
      Unit.writtenSpan(Element.getSourceRange());
  const SourceManager &SM = Unit.sources();
  if (!Span || Braces.isInvalid() ||
      !SM.isMacroArgExpansion(Element.getBeginLoc()))
    return std::nullopt;
  ElementText Text{*Span};
  for (SourceLocation Loc = Element.getBeginLoc(); SM.isMacroArgExpansion(Loc);
       Loc = SM.getImmediateSpellingLoc(Loc)) {
    const SourceLocation Parameter =
        SM.getImmediateExpansionRange(Loc).getBegin();
    // A macro around the whole list may repeat it.
    if (SM.getFileLoc(Parameter) < SM.getFileLoc(Braces.getBegin()))
      continue;
    const MacroInfo *Macro = macroUsingOnce(Parameter, Unit);
    if (!Macro)
      return std::nullopt;
    Text.PassesOwnMacro |= !SM.isInSystemHeader(Macro->getDefinitionLoc());
  }
  return Text;
}

namespace {

class NarrowingCheck : public WarningCheck {
public:
  using WarningCheck::WarningCheck;

  void check(const MatchFinder::MatchResult &Result) override {
    if (compilerWarnings().empty())
      return;
    const auto *Braced = Result.Nodes.getNodeAs<Expr>("list");
    if (const auto *List = dyn_cast<InitListExpr>(Braced);
        List && !List->isSemanticForm())
      Braced = List->getSemanticForm();
    // A list that a template has yet to instantiate has no type and converts
    // nothing.
    if (Braced->getType()->isVoidType() || Braced->isTypeDependent())
      return;
    for (const Stmt *Element : Braced->children())
      if (Element)
        checkElement(*cast<Expr>(Element), *Result.Context);
  }

private:
  void addMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(initListExpr().bind("list"), this);
    Finder->addMatcher(cxxConstructExpr(isListInitialization()).bind("list"),
                       this);
  }

  void checkElement(const Expr &Element, ASTContext &Context) {
    const QualType Target = Element.getType();
    const SourceLocation Begin = Element.getBeginLoc();
    if (!Target->isArithmeticType() || isa<InitListExpr>(Element) ||
        !compilerWarnedAt(Begin))
      return;
    ignoreCompilerAt(Begin);
    const Surroundings Around = surroundingsOf(Element, Context);
    const std::optional<ElementText> Text =
        textOf(Element, bracesOf(Around), unit());
    // An element that starts with a macro is reported where that is used.
    const SourceLocation Place =
        Text
            ? unit().sources().getComposedLoc(Text->Span.File, Text->Span.Begin)
            : Begin;
    if (Context.hasSameUnqualifiedType(Target,
                                       Element.IgnoreImplicit()->getType())) {
      keepAsWritten(Place);
      return;
    }

    Fix Mend;
    if (Text) {
      Mend = fixInList(castTo(asWritten(Target, Around, Context), Element,
                              Text->Span, Context, unit()),
                       Around);
      Mend.Assumed->Types.push_back(Target);
      Mend.Assumed->Text.push_back(Text->Span);
      if (Element.IgnoreUnlessSpelledInSource()->getType()->isRecordType())
        Mend.Caveat =
            "cast the element if that calls the same conversion function";
      if (Text->PassesOwnMacro)
        Mend.Caveat =
            "cast the element if the macro puts it only between braces";
    }
    report(Place,
           "narrowing conversion inside braces; spell it with static_cast",
           std::move(Mend), {.IsInInstantiation = Around.IsInstantiated});
  }
};

} // namespace

static const RegisterCheck<NarrowingCheck>
    Registration({.Name = "cann-narrowing",
                  .Level = Severity::Warning,
                  .Warnings = {"c++11-narrowing"}});

} // namespace clang::tidy::cann
