// The base of TextCheck and SyntaxCheck. One place in a file can be reported
// several times, once for each expansion of a macro or instantiation of a
// template. So findings are held until the end, and merged by place.

#ifndef CANN_TIDY_CHECKS_SUPPORT_CANNCHECK_H
#define CANN_TIDY_CHECKS_SUPPORT_CANNCHECK_H

#include "checks/support/FindingSink.h"
#include "clang-tidy/ClangTidyCheck.h"
#include <map>

namespace clang::tidy::cann {

class CannCheck : public ClangTidyCheck {
public:
  CannCheck(StringRef Name, ClangTidyContext *Context)
      : ClangTidyCheck(Name, Context), Info(*findCheck(Name)), Tidy(*Context) {}

protected:
  const CheckInfo &info() const { return Info; }
  bool isEnabled(StringRef OtherCheck) const {
    return Tidy.isCheckEnabled(OtherCheck);
  }

private:
  friend struct CheckInfo;
  friend class SyntaxCheck;
  friend class TextCheck;
  friend class WarningCheck;

  /// Records a report at the file location \p Place. Each place gets one
  /// finding, with a fix only if all its reports proposed the same edits.
  void merge(SourceLocation Place, std::string Message, Fix Mend, Details More);
  /// Sends the findings to the sink and forgets them.
  void flush(const SourceManager &SM, const TranslationUnit *Unit);

  const CheckInfo &Info;
  ClangTidyContext &Tidy;
  std::shared_ptr<FindingSink> Sink;
  std::map<SourceLocation, CheckFinding> Findings;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_CANNCHECK_H
