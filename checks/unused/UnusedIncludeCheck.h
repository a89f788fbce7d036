#ifndef CANN_TIDY_CHECKS_UNUSED_UNUSEDINCLUDECHECK_H
#define CANN_TIDY_CHECKS_UNUSED_UNUSEDINCLUDECHECK_H

#include "checks/support/SyntaxCheck.h"
#include "checks/unused/LineRemover.h"

namespace clang::tidy::cann {

class UnusedIncludeCheck : public SyntaxCheck {
public:
  UnusedIncludeCheck(StringRef Name, ClangTidyContext *Context);

  void storeOptions(ClangTidyOptions::OptionMap &Stored) override;
  void registerMatchers(ast_matchers::MatchFinder *Finder) override;
  void check(const ast_matchers::MatchFinder::MatchResult &Result) override;

private:
  void finish() override;
  void reportRemoval(const Inclusion &Include, StringRef Problem,
                     StringRef Caveat);

  const bool ReportUnused;
  const ASTContext *AST = nullptr;
  std::map<FileID, LineRemover> Removers;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_UNUSEDINCLUDECHECK_H
