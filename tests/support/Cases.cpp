#include "tests/support/Cases.h"
#include "llvm/ADT/StringExtras.h"

namespace fs = std::filesystem;

namespace tests {

fs::path casesFolder() { return SOURCE_DIR "/tests/cases"; }

Words allCases() {
  Words Cases;
  for (const fs::directory_entry &Check : fs::directory_iterator(casesFolder()))
    if (Check.is_directory())
      for (const fs::directory_entry &Case : fs::directory_iterator(Check))
        Cases.push_back(Case.path().lexically_relative(casesFolder()));
  llvm::sort(Cases);
  return Cases;
}

std::string checksOf(const fs::path &Folder) {
  return "--checks=-*," +
         (fs::exists(Folder / "checks.txt")
              ? llvm::StringRef(readText(Folder / "checks.txt")).trim().str()
              : Folder.parent_path().filename().string());
}

std::string testNameOf(const testing::TestParamInfo<std::string> &Case) {
  std::string Name = Case.param;
  std::ranges::replace_if(Name, std::not_fn(llvm::isAlnum), '_');
  return Name;
}

} // namespace tests
