#include "checks/analysis/Layout.h"
#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

/// Names leak out of `extern "C"` and of an unnamed namespace.
static bool isGlobal(const Block &Scope, const SourceText &Source) {
  if (Scope.Kind == BlockKind::File)
    return true;
  const bool IsTransparent =
      Scope.Kind == BlockKind::Linkage ||
      (Scope.Kind == BlockKind::Namespace &&
       Source.spelling(*Source.codeBefore(*Scope.Open)) == "namespace");
  return IsTransparent && isGlobal(*Scope.Parent, Source);
}

namespace {

class UsingNamespaceCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override {
    const bool IsHeader = isHeaderName(Source.path());
    bool IncludeFollows = false;
    for (const RawToken &Tok : llvm::reverse(Source.tokens())) {
      if (Tok.StartsDirective && !IncludeFollows)
        IncludeFollows = Source.directiveOf(Tok) == "include";
      if (!(IsHeader || IncludeFollows) || Tok.InDirective ||
          Source.spelling(Tok) != "using")
        continue;
      const RawToken *Next = Source.codeAfter(Tok);
      if (!Next || Source.spelling(*Next) != "namespace")
        continue;
      const Block &Scope = Source.blocks().before(Tok);
      if (IsHeader && isGlobal(Scope, Source))
        report(Tok.Begin, "keep 'using namespace' out of a header's global "
                          "scope, where it reaches every includer");
      else if (IncludeFollows && Scope.isNamespaceScope())
        report(Tok.Begin,
               "move 'using namespace' below the last #include, whose "
               "meaning it can change");
    }
  }
};

} // namespace

static const RegisterCheck<UsingNamespaceCheck>
    Registration({.Name = "cann-using-namespace", .Level = Severity::Style});

} // namespace clang::tidy::cann
