#include "checks/constness/ConstCheck.h"

namespace clang::tidy::cann {

namespace {

class ConstMethodCheck : public ConstCheck {
public:
  using ConstCheck::ConstCheck;

private:
  SmallVector<Subject> subjectsOf(const FunctionDecl &Function) override {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    if (!Method || !Method->isImplicitObjectMemberFunction() ||
        isa<CXXConstructorDecl>(Method) || Method->isConst() ||
        Method->getRefQualifier() != RQ_None)
      return {};
    return {Method};
  }

  /// An empty body is a placeholder, and an inactive branch may write to a
  /// member.
  bool isWorthReporting(Subject Candidate, const Uses &) override {
    return !Candidate->getBody()->children().empty() &&
           unit().inactiveIn(textAround(Candidate)).empty();
  }

  std::string messageFor(Subject Candidate) override {
    return "make '" + Candidate->getNameAsString() +
           "' const; it does not change its object";
  }

  FileEdit addConst(Subject, const FunctionDecl &Declaration) override {
    const FunctionTypeLoc Type = Declaration.getFunctionTypeLoc();
    if (!Type || Type.getRParenLoc().isMacroID())
      return {};
    return surround(Type.getRParenLoc(), "", " const");
  }
};

} // namespace

static const RegisterCheck<ConstMethodCheck>
    Registration({.Name = "cann-const-method",
                  .Rule = "G.CNS.03",
                  .Level = Severity::Style});

} // namespace clang::tidy::cann
