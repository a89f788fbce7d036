// A temporary folder in which a test runs the real programs, with a home of its
// own so that no toolkit, cache or git setting of the machine gets in.

#ifndef CANN_TIDY_TESTS_SUPPORT_SANDBOX_H
#define CANN_TIDY_TESTS_SUPPORT_SANDBOX_H

#include "tests/support/LineEndings.h"
#include "llvm/Support/JSON.h"
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace tests {

/// File contents by relative path.
using Tree = std::map<std::string, std::string>;
using Words = std::vector<std::string>;

Tree readTree(const std::filesystem::path &Directory);
std::string readText(const std::filesystem::path &File);

struct Outcome {
  int Status = 0;
  std::string Out;
  std::string Err;

  llvm::json::Object json() const;
  /// From JSON output, each finding as `path:line: check`.
  Words findings() const;
  /// From JSON output, the number under `files`.
  int64_t files(llvm::StringRef Key) const;
};

std::ostream &operator<<(std::ostream &Out, const Outcome &Result);

class Sandbox {
public:
  explicit Sandbox(const Tree &Files = {});
  Sandbox(const Sandbox &) = delete;
  Sandbox &operator=(const Sandbox &) = delete;
  ~Sandbox();

  /// The folder that commands run in.
  std::filesystem::path root() const { return Top / "work"; }
  /// A folder beside it.
  std::filesystem::path home() const { return Top / "home"; }

  void write(const Tree &Files) const;
  std::string read(const std::string &Path) const {
    return readText(root() / Path);
  }
  /// Everything but .git.
  Tree tree() const { return readTree(root()); }

  /// Whether the default cache holds one.
  bool hasPrecompiledHeader() const;

  /// Runs a bash script, with cann-tidy and LLVM's programs on the PATH.
  /// \p Arguments become `$1` and so on.
  Outcome shell(const std::string &Script, const Words &Arguments = {}) const;
  Outcome cannTidy(const Words &Arguments) const;
  /// The same with `--format json`.
  Outcome report(Words Arguments) const;
  /// Makes the folder a git repository if need be, and commits everything.
  void commit() const;

private:
  std::filesystem::path Top;
};

} // namespace tests

#endif // CANN_TIDY_TESTS_SUPPORT_SANDBOX_H
