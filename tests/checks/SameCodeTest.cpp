// Safe fixes keep behaviour: each case gives the same optimised code before and
// after `fix`, format strings, symbol names, line numbers and new initialisers
// aside.

#include "tests/support/Cases.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

namespace fs = std::filesystem;
using llvm::StringRef;

namespace tests {

/// The checks of example programs mend bugs, so their fixes change the code.
static Words casesWithSafeFixes() {
  Words Cases = allCases();
  llvm::erase_if(Cases, [](const std::string &Case) {
    return Case.starts_with("cann-acl-") ||
           !fs::exists(casesFolder() / Case / "after");
  });
  return Cases;
}

/// Nothing calls most functions of a case, so the internal and inline ones, but
/// for the standard library's, are exported before the optimiser can drop them.
/// Zeroed locals hide the new initialisers of objects on the stack.
static constexpr const char *CompileToIr = R"sh(
  set -eo pipefail
  clang++ -std=c++17 -O2 -S -emit-llvm -Xclang -disable-llvm-passes -o - -I. \
      -Icommon/inc \
      -w -Wno-c++11-narrowing -D__LINE__=0 -femit-all-decls \
      -fno-strict-aliasing -ftrivial-auto-var-init=zero -x c++ "$1" |
    sed -E '/@_ZN?K?(S[at]|9__gnu_cxx)/! {
              s/^define (internal|linkonce_odr)/define weak_odr/ }' |
    llvm-as | opt -O2 -S -discard-value-names)sh";

/// What to call each symbol that \p Ir defines: `const` changes a mangled name,
/// and format strings are all alike.
static llvm::StringMap<std::string> plainNamesIn(StringRef Ir) {
  const llvm::Regex Definition("^(define [^@]*@|@)\"?([-_.$[:alnum:]]+)");
  const llvm::Regex Format("^@.* x i8] c\"[^\"]*%");
  llvm::StringMap<std::string> Names;
  unsigned Count = 0;
  for (const StringRef Line : llvm::split(Ir, '\n'))
    if (llvm::SmallVector<StringRef> Parts; Definition.match(Line, &Parts))
      Names[Parts[2]] =
          Format.match(Line) ? "format" : "symbol" + std::to_string(Count++);
  return Names;
}

static bool isInSymbol(char C) {
  return llvm::isAlnum(C) || StringRef("-_.$").contains(C);
}

static std::string renamed(StringRef Line,
                           const llvm::StringMap<std::string> &Names) {
  std::string Result;
  while (!Line.empty()) {
    const StringRef Word = isInSymbol(Line.front())
                               ? Line.take_while(isInSymbol)
                               : Line.take_front();
    const auto Known = Names.find(Word);
    Result += Known == Names.end() ? Word : StringRef(Known->second);
    Line = Line.drop_front(Word.size());
  }
  return Result;
}

static std::string normalised(StringRef Ir) {
  const llvm::StringMap<std::string> Names = plainNamesIn(Ir);
  std::string Result;
  for (const StringRef Line : llvm::split(Ir, '\n'))
    if (const std::string Plain = renamed(Line, Names);
        !Plain.starts_with("@format "))
      Result += Plain + "\n";
  return Result;
}

/// The code of each source in \p Folder.
static std::string codeOf(const fs::path &Folder) {
  const Tree Files = readTree(Folder);
  const Sandbox Box(Files);
  std::string Code;
  for (const std::string &Path : llvm::make_first_range(Files)) {
    if (!Path.ends_with(".cpp") && !(Files.size() == 1 && Path.ends_with(".h")))
      continue;
    const Outcome Compiled = Box.shell(CompileToIr, {Path});
    EXPECT_EQ(Compiled.Status, 0) << Compiled;
    Code += normalised(Compiled.Out);
  }
  return Code;
}

namespace {
class SameCode : public testing::TestWithParam<std::string> {};
} // namespace

TEST_P(SameCode, BeforeAndAfterFix) {
  const fs::path Folder = casesFolder() / GetParam();
  const std::string Before = codeOf(Folder / "before");
  const std::string After = codeOf(Folder / "after");
  EXPECT_NE(Before, "") << "there is nothing to compile";
  if (fs::exists(Folder / "code-differs.txt"))
    EXPECT_NE(Before, After) << "remove code-differs.txt";
  else
    EXPECT_EQ(Before, After);
}

INSTANTIATE_TEST_SUITE_P(, SameCode, testing::ValuesIn(casesWithSafeFixes()),
                         testNameOf);

} // namespace tests
