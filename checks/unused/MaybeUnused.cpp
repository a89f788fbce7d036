#include "checks/unused/MaybeUnused.h"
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

std::optional<FileEdit> markMaybeUnused(const ParmVarDecl &Parameter,
                                        const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  const std::optional<FileSpan> Span =
      Unit.writtenSpan({Parameter.getBeginLoc(), Parameter.getLocation()});
  if (!Span)
    return std::nullopt;
  const SourceText &Source = Unit.text(Span->File);
  if (SM.getSpellingLoc(Parameter.getLocation()) !=
      Source.location(Source.tokenAt(Span->End - 1)->Begin))
    return std::nullopt;
  if (takesAttributeInFront(Parameter, *Span, Source))
    return insert(Span->File, Span->Begin, "[[maybe_unused]] ");
  return insert(Span->File, Span->End, " [[maybe_unused]]");
}

} // namespace clang::tidy::cann
