#include "checks/support/Catalog.h"
#include "checks/support/CannCheck.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::cann {

llvm::StringMap<StringRef> embeddedPages();

StringRef findPage(StringRef Name) {
  static const llvm::StringMap<StringRef> Pages = embeddedPages();
  for (const auto &[Path, Page] : Pages)
    if (llvm::sys::path::stem(Path) == Name)
      return Page;
  return {};
}

std::vector<std::string> CheckInfo::nolintNames() const {
  std::vector<std::string> Names = {Name.str()};
  for (const StringRef Group : Warnings)
    Names.push_back(("clang-diagnostic-" + Group).str());
  return Names;
}

StringRef CheckInfo::page() const { return findPage(Name); }

std::string CheckInfo::summary() const {
  std::string Paragraph = page().split("\n\n").second.split("\n\n").first.str();
  llvm::replace(Paragraph, '\n', ' ');
  return Paragraph;
}

std::unique_ptr<CannCheck>
CheckInfo::create(ClangTidyContext &Context,
                  std::shared_ptr<FindingSink> Sink) const {
  std::unique_ptr<CannCheck> Check = Construct(Name, &Context);
  Check->Sink = std::move(Sink);
  return Check;
}

static std::vector<CheckInfo> &catalog() {
  static std::vector<CheckInfo> Checks;
  return Checks;
}

void addToCatalog(const CheckInfo &Info) {
  catalog().insert(std::ranges::upper_bound(catalog(), Info.Name, std::less<>(),
                                            &CheckInfo::Name),
                   Info);
}

llvm::ArrayRef<CheckInfo> allChecks() { return catalog(); }

const CheckInfo *findCheck(StringRef Name) {
  const CheckInfo *Found = llvm::find_if(
      allChecks(), [&](const CheckInfo &Check) { return Check.Name == Name; });
  return Found == allChecks().end() ? nullptr : Found;
}

} // namespace clang::tidy::cann
