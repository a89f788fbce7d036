#include "checks/unused/MaybeUnused.h"
#include "checks/analysis/UnreadText.h"
#include "clang/AST/DeclCXX.h"

namespace clang::tidy::cann {

/// The attribute must come before anything else, empty macros included. g++
/// before 9.3 rejects it in front of a constructor's first parameter.
static bool takesAttributeInFront(const ParmVarDecl &Parameter,
                                  const FileSpan &Span,
                                  const SourceText &Source) {
  if (isa<CXXConstructorDecl>(Parameter.getDeclContext()) &&
      Parameter.getFunctionScopeIndex() == 0)
    return false;
  const RawToken *Before = Source.codeBefore(*Source.tokenAt(Span.Begin));
  return Before && Before->isOneOf(tok::l_paren, tok::comma);
}

Fix markMaybeUnused(const ParmVarDecl &Parameter, const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  const std::optional<FileSpan> Span =
      Unit.writtenSpan({Parameter.getBeginLoc(), Parameter.getLocation()});
  if (!Span)
    return {};
  const SourceText &Source = Unit.text(Span->File);
  if (SM.getSpellingLoc(Parameter.getLocation()) !=
      Source.location(Source.tokenAt(Span->End - 1)->Begin))
    return {};
  Fix Mark =
      plainFix({takesAttributeInFront(Parameter, *Span, Source)
                    ? insert(Span->File, Span->Begin, "[[maybe_unused]] ")
                    : insert(Span->File, Span->End, " [[maybe_unused]]")},
               {.NeedsCxx17 = true});
  if (UnreadText::of(Unit).definesMacro("maybe_unused"))
    Mark.Caveat = "mark it if no build makes 'maybe_unused' a macro";
  return Mark;
}

} // namespace clang::tidy::cann
