#include "tests/support/Sandbox.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include <fstream>
#include <gtest/gtest.h>

namespace fs = std::filesystem;
using llvm::StringRef;

namespace tests {

std::string readText(const fs::path &File) {
  std::ostringstream Text;
  Text << std::ifstream(File, std::ios::binary).rdbuf();
  return Text.str();
}

Tree readTree(const fs::path &Directory) {
  Tree Files;
  for (fs::recursive_directory_iterator At(Directory), End; At != End; ++At) {
    std::error_code LinkLoops;
    if (At->path().filename() == ".git")
      At.disable_recursion_pending();
    else if (At->is_regular_file(LinkLoops))
      Files[At->path().lexically_relative(Directory)] = readText(At->path());
  }
  return Files;
}

llvm::json::Object Outcome::json() const {
  llvm::Expected<llvm::json::Value> Parsed = llvm::json::parse(Out);
  if (Parsed && Parsed->getAsObject())
    return *Parsed->getAsObject();
  ADD_FAILURE() << "not JSON: " << toString(Parsed.takeError()) << "\n"
                << *this;
  return llvm::json::Object{{"findings", llvm::json::Array()},
                            {"files", llvm::json::Object()}};
}

Words Outcome::findings() const {
  Words Found;
  const llvm::json::Object Report = json();
  for (const llvm::json::Value &Each : *Report.getArray("findings")) {
    const llvm::json::Object &Finding = *Each.getAsObject();
    Found.push_back((Finding.getString("path").value_or("") + ":" +
                     llvm::Twine(Finding.getInteger("line").value_or(0)) +
                     ": " + Finding.getString("check").value_or(""))
                        .str());
  }
  return Found;
}

int64_t Outcome::files(StringRef Key) const {
  return json().getObject("files")->getInteger(Key).value_or(-1);
}

std::ostream &operator<<(std::ostream &Out, const Outcome &Result) {
  return Out << "status " << Result.Status << "\n" << Result.Out << Result.Err;
}

Sandbox::Sandbox(const Tree &Files) {
  llvm::SmallString<128> Made;
  EXPECT_FALSE(llvm::sys::fs::createUniqueDirectory("cann-tidy-test", Made));
  Top = fs::canonical(Made.str().str());
  fs::create_directories(root());
  fs::create_directories(home());
  write(Files);
}

Sandbox::~Sandbox() {
  std::error_code Ignored;
  fs::remove_all(Top, Ignored);
}

void Sandbox::write(const Tree &Files) const {
  for (const auto &[Path, Text] : Files) {
    fs::create_directories((root() / Path).parent_path());
    std::ofstream(root() / Path, std::ios::binary) << Text;
  }
}

Outcome Sandbox::shell(const std::string &Script,
                       const Words &Arguments) const {
  const Words Environment = {
      "PATH=" BUILD_DIR "/bin:" LLVM_BIN_DIR ":" +
          llvm::sys::Process::GetEnv("PATH").value_or(""),
      "HOME=" + home().string(),
      "PLUGIN=" BUILD_DIR "/lib/libcann-tidy.so",
      "GIT_CONFIG_NOSYSTEM=1",
      "GIT_AUTHOR_NAME=test",
      "GIT_COMMITTER_NAME=test",
      "EMAIL=test@example.invalid"};
  const std::string InRoot = "cd \"$0\" || exit\n" + Script;
  const std::string Root = root();
  std::vector<StringRef> Command = {"bash", "-c", InRoot, Root};
  llvm::append_range(Command, Arguments);
  const std::string Out = Top / "stdout";
  const std::string Err = Top / "stderr";
  fs::remove(Out);
  fs::remove(Err);
  const int Status = llvm::sys::ExecuteAndWait(
      "/bin/bash", Command, llvm::to_vector_of<StringRef>(Environment),
      {StringRef(), StringRef(Out), StringRef(Err)});
  return {Status, readText(Out), readText(Err)};
}

Outcome Sandbox::cannTidy(const Words &Arguments) const {
  return shell("exec cann-tidy \"$@\"", Arguments);
}

Outcome Sandbox::report(Words Arguments) const {
  Arguments.emplace_back("--format=json");
  return cannTidy(Arguments);
}

bool Sandbox::hasPrecompiledHeader() const {
  return llvm::any_of(readTree(home()), [](const auto &File) {
    return File.second.starts_with("CPCH");
  });
}

void Sandbox::commit() const {
  const Outcome Done =
      shell("[ -d .git ] || git init -q -b main\n"
            "git add -A && git commit -q --allow-empty -m change");
  ASSERT_EQ(Done.Status, 0) << Done;
}

} // namespace tests
