#include "checks/constness/ConstMethodCheck.h"

namespace clang::tidy::cann {

SmallVector<Subject>
ConstMethodCheck::subjectsOf(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!Method || !Method->isImplicitObjectMemberFunction() ||
      isa<CXXConstructorDecl>(Method) || Method->isConst() ||
      Method->getRefQualifier() != RQ_None)
    return {};
  return {Method};
}

/// An empty body is a placeholder, and an inactive branch may write to a
/// member.
bool ConstMethodCheck::isWorthReporting(Subject Candidate, const Uses &) {
  return !Candidate->getBody()->children().empty() &&
         unit().inactiveIn(textAround(Candidate)).empty();
}

std::string ConstMethodCheck::messageFor(Subject Candidate) {
  return "make '" + Candidate->getNameAsString() +
         "' const; it does not change its object";
}

std::optional<FixItHint>
ConstMethodCheck::addConst(Subject, const FunctionDecl &Declaration) {
  const FunctionTypeLoc Type = Declaration.getFunctionTypeLoc();
  if (!Type || Type.getRParenLoc().isMacroID())
    return std::nullopt;
  return surround(Type.getRParenLoc(), "", " const");
}

} // namespace clang::tidy::cann
