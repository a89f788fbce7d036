#include "checks/analysis/UnreadText.h"
#include "checks/constness/ConstCheck.h"

namespace clang::tidy::cann {

/// Whether `const` before the declaration would qualify what \p Parameter
/// points or refers to. Before an alias of a pointer it would not.
static bool spellsIndirection(const ParmVarDecl &Parameter) {
  const TypeSourceInfo *Written = Parameter.getTypeSourceInfo();
  return Written && isa<PointerType, LValueReferenceType, ArrayType>(
                        Written->getType().IgnoreParens().getTypePtr());
}

static bool isMutableIndirection(const ParmVarDecl &Parameter) {
  if (!spellsIndirection(Parameter))
    return false;
  const QualType Target = Parameter.getASTContext().getBaseElementType(
      Parameter.getType()->getPointeeType());
  return !Target.isConstQualified() && !Target->isFunctionType() &&
         Target->getPointeeType().isNull();
}

namespace {

class ConstParameterCheck : public ConstCheck {
public:
  using ConstCheck::ConstCheck;

private:
  SmallVector<Subject> subjectsOf(const FunctionDecl &Function) override {
    SmallVector<Subject> Subjects;
    for (const ParmVarDecl *Parameter : Function.parameters())
      if (isMutableIndirection(*Parameter))
        Subjects.push_back(Parameter);
    return Subjects;
  }

  /// An unused parameter is there to fit a signature, or is a future output.
  bool isWorthReporting(Subject Candidate, const Uses &Found) override {
    return Found.IsUsed && !UnreadText::of(unit()).mentions(
                               Candidate->getName(), textAround(Candidate));
  }

  std::string messageFor(Subject Candidate) override {
    const bool IsPointer = Candidate->getType()->isPointerType();
    return ("make '" + Candidate->getName() + "' a " +
            (IsPointer ? "pointer" : "reference") +
            " to const; nothing is written through it")
        .str();
  }

  FileEdit addConst(Subject Candidate,
                    const FunctionDecl &Declaration) override {
    const ParmVarDecl &Parameter = *Declaration.getParamDecl(
        cast<ParmVarDecl>(Candidate)->getFunctionScopeIndex());
    if (Parameter.isImplicit() || !spellsIndirection(Parameter))
      return {};
    return surround(Parameter.getBeginLoc(), "const ", "");
  }
};

} // namespace

static const RegisterCheck<ConstParameterCheck>
    Registration({.Name = "cann-const-parameter",
                  .Rule = "G.CNS.04",
                  .Level = Severity::Style});

} // namespace clang::tidy::cann
