#include "checks/unused/DeadCode.h"

namespace clang::tidy::cann {

/// Compilers do not warn of an inline function in a header.
static Fix makeInline(const FunctionDecl &Function,
                      const TranslationUnit &Unit) {
  const FunctionDecl *Definition = Function.getDefinition();
  const std::optional<FileSpan> Head =
      Definition ? Unit.writtenSpan(
                       {Definition->getBeginLoc(), Definition->getLocation()})
                 : std::nullopt;
  if (!Head || Definition->getLocation().isMacroID() ||
      Definition->hasAttr<NoInlineAttr>())
    return {};
  const SourceText &Source = Unit.text(Head->File);
  const RawToken &First = *Source.tokenAt(Head->Begin);
  const FileEdit Change = Source.spelling(First) == "static"
                              ? insert(Head->File, First.End, " inline")
                              : insert(Head->File, First.Begin, "inline ");
  return unsafeFix({Change}, "make it inline if some includer still calls it");
}

namespace {

class UnusedFunctionCheck : public DeadCodeCheck {
public:
  using DeadCodeCheck::DeadCodeCheck;

private:
  void reportName(const DeadName &Dead) override {
    const auto &Function = cast<FunctionDecl>(*Dead.Declaration);
    const std::string Subject = "function '" + Function.getNameAsString() + "'";
    if (Dead.How != Disuse::NeededElsewhere)
      return reportRemoval(Dead, Subject + " is never used; remove it");
    const SourceManager &SM = unit().sources();
    const SourceLocation Loc = SM.getFileLoc(Function.getLocation());
    if (SM.isWrittenInMainFile(Loc))
      return report(Loc,
                    Subject + " is not always used; mark it [[maybe_unused]]");
    report(Loc, Subject + " is not used by every includer; make it inline",
           makeInline(Function, unit()));
  }
};

} // namespace

static const RegisterCheck<UnusedFunctionCheck>
    Registration({.Name = "cann-unused-function",
                  .Level = Severity::Warning,
                  .Warnings = {"unused-function"}});

} // namespace clang::tidy::cann
