// Runs every folder of tests/cases, whose README gives the layout.

#include "tests/support/Cases.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include <gmock/gmock.h>
#include <set>

namespace fs = std::filesystem;
using llvm::StringRef;

namespace tests {

static Tree withCrLf(Tree Files) {
  for (std::string &Text : llvm::make_second_range(Files))
    Text = withCrLf(Text);
  return Files;
}

/// Each finding of \p Report in \p Form, whose fields are the path, line,
/// column, fix, message and check.
static Words describe(const Outcome &Report, const char *Form) {
  Words Lines;
  const llvm::json::Object Json = Report.json();
  for (const llvm::json::Value &Each : *Json.getArray("findings")) {
    const llvm::json::Object &Found = *Each.getAsObject();
    const auto Text = [&](StringRef Key) {
      return Found.getString(Key).value_or("");
    };
    Lines.push_back(llvm::formatv(false, Form, Text("path"),
                                  Found.getInteger("line").value_or(0),
                                  Found.getInteger("column").value_or(0),
                                  Text("fix"), Text("message"), Text("check")));
  }
  return Lines;
}

namespace {

class Case : public testing::TestWithParam<std::string> {
protected:
  bool has(const char *Name) const { return fs::exists(Folder / Name); }
  void expectFixGives(const Tree &Input, const Tree &Wanted, bool Unsafe) const;
  void expectFindings(const Outcome &Report) const {
    ASSERT_TRUE(has("findings.txt"));
    EXPECT_EQ(llvm::join(describe(Report, "{0}:{1}:{2}: {3}: {4}\n"), ""),
              readText(Folder / "findings.txt"));
  }
  /// clang-tidy on one source after another, as the stock route runs it.
  Outcome runStock(const Sandbox &Box, const std::string &Flag) const;

  fs::path Folder = casesFolder() / GetParam();
  std::string Checks = checksOf(Folder);
  Tree Before = readTree(Folder / "before");
  Tree After = has("after") ? readTree(Folder / "after") : Before;
  Tree AfterUnsafe = has("unsafe") ? readTree(Folder / "unsafe") : After;
};

} // namespace

void Case::expectFixGives(const Tree &Input, const Tree &Wanted,
                          bool Unsafe) const {
  const Sandbox Box(Input);
  Words Command = {"fix", Checks, "--no-cache", "-j1"};
  if (Unsafe)
    Command.emplace_back("--unsafe");
  const Outcome First = Box.cannTidy(Command);
  EXPECT_LT(First.Status, 2) << First;
  EXPECT_THAT(First.Out, Not(testing::HasSubstr("the fix was dropped")));
  for (const auto &[Path, Text] : Wanted)
    EXPECT_EQ(Box.read(Path), Text) << Path;
  if (Box.tree() == Input)
    return;
  // With every compiler error on, this is also the proof that it compiles.
  Command.emplace_back("--checks=cann-not-analysed");
  EXPECT_EQ(Box.report(Command).files("not_analysed"), 0);
  EXPECT_EQ(Box.tree(), Wanted) << "after a second fix";
}

Outcome Case::runStock(const Sandbox &Box, const std::string &Flag) const {
  return Box.shell(R"(
    cann-tidy compdb -o ~/compile_commands.json || exit
    find "$PWD" -name '*.cpp' -not -path '*/op_kernel*' -not -path "$PWD/tests/*" | sort | while read -r source; do
      clang-tidy --quiet --load "$PLUGIN" -p ~ "$@" "$source" || exit
    done)",
                   {Checks, Flag});
}

TEST_P(Case, DriverFixes) {
  EXPECT_TRUE(has("why.txt"));
  expectFixGives(Before, After, /*Unsafe=*/false);
  expectFixGives(Before, AfterUnsafe, /*Unsafe=*/true);
  const bool HasCr = llvm::any_of(Before, [](const auto &File) {
    return StringRef(File.second).contains('\r');
  });
  if (!HasCr)
    expectFixGives(withCrLf(Before), withCrLf(AfterUnsafe), /*Unsafe=*/true);
}

TEST_P(Case, FindingsMatchAndPluginAgrees) {
  const Sandbox Box(Before);
  const Outcome Report = Box.report({"check", Checks, "--no-cache", "-j1"});
  EXPECT_EQ(Report.files("not_analysed"), 0) << Report;
  expectFindings(Report);
  if (has("stock-differs.txt"))
    return;

  const Outcome Stock = runStock(Box, "--use-color=false");
  ASSERT_EQ(Stock.Status, 0) << Stock;
  std::set<std::string> StockFindings;
  const llvm::Regex Warning("^([^:]*):([0-9]+):[0-9]+: warning: (.*)$");
  for (const StringRef Line : llvm::split(Stock.Out, '\n'))
    if (llvm::SmallVector<StringRef> Parts; Warning.match(Line, &Parts))
      StockFindings.insert(llvm::formatv(
          "{0}:{1}: {2}", fs::relative(Parts[1].str(), Box.root()).string(),
          Parts[2], Parts[3]));
  const Words Ours = describe(Report, "{0}:{1}: {4} [{5}]");
  EXPECT_EQ(StockFindings, std::set(Ours.begin(), Ours.end()));

  EXPECT_EQ(runStock(Box, "--fix").Status, 0);
  for (const auto &[Path, Text] : After)
    EXPECT_EQ(Box.read(Path), Text) << Path << " after stock -fix";
}

TEST_P(Case, APrecompiledHeaderChangesNothing) {
  // A large system header makes the case's own ones worth precompiling with it.
  const Sandbox Box(Before);
  Box.write({{"../home/system/large.h",
              "#pragma once\n//" + std::string(300'000, '.') + "\n"}});
  Words Command = {"check", Checks, "-j1",
                   "--extra-arg=-isystem" + (Box.home() / "system").string(),
                   "--extra-arg=-includelarge.h"};
  const Outcome Report = Box.report(Command);
  EXPECT_EQ(Box.hasPrecompiledHeader(), Report.files("parsed") > 0);
  expectFindings(Report);
  Command.front() = "fix";
  Command.emplace_back("--unsafe");
  Box.cannTidy(Command);
  EXPECT_EQ(Box.tree(), AfterUnsafe);
}

INSTANTIATE_TEST_SUITE_P(, Case, testing::ValuesIn(allCases()), testNameOf);

} // namespace tests
