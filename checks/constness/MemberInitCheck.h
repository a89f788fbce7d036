#ifndef CANN_TIDY_CHECKS_CONSTNESS_MEMBERINITCHECK_H
#define CANN_TIDY_CHECKS_CONSTNESS_MEMBERINITCHECK_H

#include "checks/constness/Triviality.h"
#include "checks/support/SyntaxCheck.h"

namespace clang::tidy::cann {

class MemberInitCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(ast_matchers::MatchFinder *Finder) override;
  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;

private:
  void finish() override;
  void checkClass(const CXXRecordDecl &Class, FileID File);
  const TrivialityNeeds &needsIn(FileID File, ASTContext &Context);
  TrivialityNeed needOf(const CXXRecordDecl &Class, FileID File);
  Proposal proposeFix(const FieldDecl &Field, FileID File);

  llvm::SetVector<const CXXRecordDecl *> Classes;
  std::map<FileID, TrivialityNeeds> NeedsByFile;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_MEMBERINITCHECK_H
