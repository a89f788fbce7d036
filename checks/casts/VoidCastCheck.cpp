#include "checks/analysis/Mentions.h"
#include "checks/support/SyntaxCheck.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {

/// Whether static_cast makes the same conversion. It cannot change the address
/// space, which is what a kernel's `__gm__` is.
static bool isFromVoidToObjectPointer(const CXXReinterpretCastExpr &Cast) {
  const QualType From = Cast.getSubExpr()->getType();
  const QualType To = Cast.getTypeAsWritten();
  return From->isVoidPointerType() && To->isPointerType() &&
         !To->isVoidPointerType() && !To->isFunctionPointerType() &&
         From->getPointeeType().getAddressSpace() ==
             To->getPointeeType().getAddressSpace();
}

namespace {

class VoidCastCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(cxxReinterpretCastExpr().bind("cast"), this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const auto &Cast = *Result.Nodes.getNodeAs<CXXReinterpretCastExpr>("cast");
    const SourceLocation Keyword = Cast.getOperatorLoc();
    if (!isFromVoidToObjectPointer(Cast)) {
      keepAsWritten(Keyword);
      return;
    }
    Fix Mend = plainFix({replace(unit().writtenSpan(Keyword), "static_cast")},
                        {.Code = {&Cast}});
    if (isCommentedWith(Keyword, "reinterpret_cast", unit()))
      Mend.Caveat = "change it, and the comment that speaks of it";
    report(Keyword,
           "use static_cast, not reinterpret_cast, to convert 'void *'",
           std::move(Mend));
  }
};

} // namespace

static const RegisterCheck<VoidCastCheck>
    Registration({.Name = "cann-void-cast",
                  .Rule = "G.EXP.15",
                  .Level = Severity::Style,
                  .Trigger = "reinterpret_cast"});

} // namespace clang::tidy::cann
