#include "checks/constness/ConstCheck.h"

namespace clang::tidy::cann {

namespace {

class ConstMethodCheck : public ConstCheck {
public:
  using ConstCheck::ConstCheck;

private:
  SmallVector<Subject> subjectsOf(const FunctionDecl &Function) override;
  bool isWorthReporting(Subject Candidate, const Uses &Found) override;
  std::string messageFor(Subject Candidate) override;
  std::optional<FileEdit> addConst(Subject Candidate,
                                   const FunctionDecl &Declaration) override;
};

} // namespace

static const RegisterCheck<ConstMethodCheck>
    Registration({.Name = "cann-const-method",
                  .Rule = "G.CNS.03",
                  .Level = Severity::Style});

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

std::optional<FileEdit>
ConstMethodCheck::addConst(Subject, const FunctionDecl &Declaration) {
  const FunctionTypeLoc Type = Declaration.getFunctionTypeLoc();
  if (!Type || Type.getRParenLoc().isMacroID())
    return std::nullopt;
  return surround(Type.getRParenLoc(), "", " const");
}

} // namespace clang::tidy::cann
