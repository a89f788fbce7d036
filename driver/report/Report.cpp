#include "driver/report/Report.h"
#include "llvm/Support/JSON.h"

namespace canntidy {

std::vector<CheckTotals> totalsByCheck(const Report &Result) {
  std::map<StringRef, CheckTotals> ByCheck;
  for (const Finding &Found : Result.Found) {
    CheckTotals &Totals = ByCheck[Found.Check];
    ++Totals.Found;
    Totals.Safe += Found.Kind == FixKind::Safe;
    Totals.Unsafe += Found.Kind == FixKind::Unsafe;
  }
  for (const Finding &Found : Result.Allowed)
    ++ByCheck[Found.Check].Allowed;
  for (const auto &[Check, Count] : Result.Fixed)
    ByCheck[Check].Fixed = Count;

  std::vector<CheckTotals> Rows;
  for (auto &[Check, Totals] : ByCheck) {
    Totals.Check = Check;
    Totals.Level = Finding{.Check = Totals.Check}.severity();
    Rows.push_back(std::move(Totals));
  }
  std::ranges::sort(Rows, [](const CheckTotals &A, const CheckTotals &B) {
    return std::tie(A.Level, B.Found, B.Fixed, B.Allowed, A.Check) <
           std::tie(B.Level, A.Found, A.Fixed, A.Allowed, B.Check);
  });
  return Rows;
}

StringRef nameOf(Severity Level) {
  switch (Level) {
  case Severity::LikelyBug:
    return "likely bug";
  case Severity::Warning:
    return "warning";
  case Severity::Style:
    return "style";
  case Severity::Advice:
    return "advice";
  }
  llvm_unreachable("every severity has a name");
}

std::string asUtf8(StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

std::string printable(StringRef Text) {
  std::string Result = asUtf8(Text);
  for (char &C : Result)
    if (llvm::isASCII(C) && !llvm::isPrint(C) && C != '\t')
      C = '?';
  return Result;
}

} // namespace canntidy
