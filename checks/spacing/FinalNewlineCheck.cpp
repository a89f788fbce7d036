#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

namespace {

class FinalNewlineCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override {
    const fixits::Lines &Lines = Source.lines();
    if (Lines.empty())
      return;
    const unsigned Last = Lines.size() - 1;
    const unsigned End = Lines[Last].End;
    if (End != Lines[Last].Next)
      return;
    // cann-trailing-whitespace removes a last line of only spaces, which is
    // enough.
    if (Lines.isBlank(Last) && isEnabled("cann-trailing-whitespace"))
      return;

    // A newline after a backslash would only continue the line.
    std::vector<Edit> Edits;
    if (!Lines.continues(Last))
      Edits.push_back(Edit::insertion(End, Lines.endingNear(Last)));
    report(End, "end the file with a newline", std::move(Edits));
  }
};

} // namespace

static const RegisterCheck<FinalNewlineCheck>
    Registration({.Name = "cann-final-newline", .Level = Severity::Style});

} // namespace clang::tidy::cann
