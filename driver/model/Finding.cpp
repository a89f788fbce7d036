#include "driver/model/Finding.h"

using clang::tidy::cann::findCheck;

namespace canntidy {

bool isTextCheck(StringRef Check) {
  const CheckInfo *Info = findCheck(Check);
  return Info && Info->IsText;
}

bool runsIn(StringRef Check, clang::tidy::cann::FileRole Role) {
  const bool IsParsed = profileOf(Role).IsParsed;
  if (const CheckInfo *Info = findCheck(Check))
    return Info->hasRole(Role) && (Info->IsText || IsParsed);
  if (Role == clang::tidy::cann::FileRole::Page)
    return Check == NotAnalysed;
  return IsParsed || Check.starts_with(CompilerCheckPrefix);
}

StringRef pageNameOf(StringRef Check) {
  return Check.starts_with("clang-") || Check.starts_with(CompilerCheckPrefix)
             ? "clang-diagnostic"
             : Check;
}

Severity Finding::severity() const {
  static const StringRef BugWarnings[] = {"array-bounds",
                                          "dangling",
                                          "division-by-zero",
                                          "format",
                                          "infinite-recursion",
                                          "null-dereference",
                                          "return-stack-address",
                                          "return-type",
                                          "self-assign",
                                          "shift-count",
                                          "sizeof-",
                                          "sometimes-uninitialized",
                                          "tautological-overlap-compare",
                                          "tautological-compare",
                                          "uninitialized",
                                          "unsequenced",
                                          "unused-comparison",
                                          "unused-value"};
  if (Regraded || Level)
    return Regraded ? *Regraded : *Level;
  if (const auto *Info = findCheck(Check))
    return Info->Level;
  StringRef Warning = Check;
  const bool IsBug = Warning.consume_front("clang-diagnostic-") &&
                     Warning != "return-type-c-linkage" &&
                     llvm::any_of(BugWarnings, [&](StringRef Prefix) {
                       return Warning.starts_with(Prefix);
                     });
  return IsBug ? Severity::LikelyBug : Severity::Warning;
}

StringRef Finding::rule() const {
  const auto *Info = findCheck(Check);
  return Info && Rule.empty() ? Info->Rule : StringRef(Rule);
}

void Finding::dropFix(std::string Why) {
  Kind = Safety::None;
  Fix.clear();
  FixNote = std::move(Why);
}

Finding notAnalysed(Place Where, FailureKind Cause, StringRef Problem,
                    StringRef Remedy) {
  return {.Where = std::move(Where),
          .Check = NotAnalysed.str(),
          .Message = (Problem + (Remedy.empty() ? "" : "; ") + Remedy).str(),
          .Cause = Cause,
          .Remedy = Remedy.str()};
}

StringRef nameOf(Safety Kind) {
  if (Kind == Safety::None)
    return "none";
  return Kind == Safety::Safe ? "safe" : "unsafe";
}

void mergeFindings(Findings &All) {
  // Among duplicates, the least safe fix sorts first and is the one kept.
  llvm::sort(All, [](const Finding &A, const Finding &B) {
    return std::tie(A.Where, A.Check, A.Kind, A.Level, A.Message) <
           std::tie(B.Where, B.Check, B.Kind, B.Level, B.Message);
  });
  Findings Merged;
  Merged.reserve(All.size());
  for (Finding &Next : All) {
    if (Merged.empty() || Merged.back().Where != Next.Where ||
        Merged.back().Check != Next.Check) {
      Merged.push_back(std::move(Next));
      continue;
    }
    if (Merged.back().Fix != Next.Fix)
      Merged.back().dropFix();
    if (!Next.Level)
      Merged.back().Level.reset();
  }
  All = std::move(Merged);
}

} // namespace canntidy
