#include "checks/Catalog.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;

namespace clang::tidy::cann {

llvm::StringMap<StringRef> embeddedPages();

StringRef findPage(StringRef Name) {
  static const llvm::StringMap<StringRef> Pages = embeddedPages();
  for (const auto &[Path, Page] : Pages)
    if (llvm::sys::path::stem(Path) == Name)
      return Page;
  return {};
}

StringRef CheckInfo::page() const { return findPage(Name); }

std::string CheckInfo::summary() const {
  std::string Paragraph = page().split("\n\n").second.split("\n\n").first.str();
  llvm::replace(Paragraph, '\n', ' ');
  return Paragraph;
}

llvm::ArrayRef<CheckInfo> allChecks() {
  static const std::vector<CheckInfo> Checks = [] {
    std::vector<CheckInfo> All;
    for (const auto Family :
         {castChecks, constChecks, exampleChecks, readabilityChecks,
          spacingChecks, unusedChecks, warningChecks})
      llvm::append_range(All, Family());
    std::ranges::sort(All, std::less<>(), &CheckInfo::Name);
    return All;
  }();
  return Checks;
}

const CheckInfo *findCheck(StringRef Name) {
  const CheckInfo *Found = llvm::find_if(
      allChecks(), [&](const CheckInfo &Check) { return Check.Name == Name; });
  return Found == allChecks().end() ? nullptr : Found;
}

} // namespace clang::tidy::cann
