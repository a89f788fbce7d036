// The list of checks, with what the plugin, `explain` and the reports need to
// know about each.

#ifndef CANN_TIDY_CHECKS_CATALOG_H
#define CANN_TIDY_CHECKS_CATALOG_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <memory>
#include <vector>

namespace clang::tidy {
class ClangTidyCheck;
class ClangTidyContext;
} // namespace clang::tidy

namespace clang::tidy::cann {

class TextCheck;

/// Most pressing first.
enum class Severity : std::uint8_t {
  LikelyBug,
  /// What a compiler warns of.
  Warning,
  Style,
  /// Counted, but never fails a hook.
  Advice,
};

struct CheckInfo {
  llvm::StringRef Name;
  /// The CodeArts rule of the CANN merge gate, if there is one.
  llvm::StringRef Rule;
  Severity Level;
  bool IsText;
  std::unique_ptr<ClangTidyCheck> (*Create)(llvm::StringRef Name,
                                            ClangTidyContext *Context);
  /// Text that a source or its own headers must hold for a syntax check to
  /// fire; empty if there is no such text. It lets the driver skip a parse.
  llvm::StringRef Trigger;

  /// The Markdown page, checks/<family>/<name>.md.
  llvm::StringRef page() const;
  /// The page's first paragraph, on one line.
  std::string summary() const;
};

template <typename Check>
CheckInfo describe(llvm::StringRef Name, llvm::StringRef Rule, Severity Level,
                   llvm::StringRef Trigger = {}) {
  return {Name,
          Rule,
          Level,
          std::is_base_of_v<TextCheck, Check>,
          [](llvm::StringRef CheckName,
             ClangTidyContext *Context) -> std::unique_ptr<ClangTidyCheck> {
            return std::make_unique<Check>(CheckName, Context);
          },
          Trigger};
}

/// Sorted by name.
llvm::ArrayRef<CheckInfo> allChecks();
const CheckInfo *findCheck(llvm::StringRef Name);
/// The page of that name, which need not be a check's; empty if there is none.
llvm::StringRef findPage(llvm::StringRef Name);

// Each family lists its checks in <family>/Family.cpp.
std::vector<CheckInfo> castChecks();
std::vector<CheckInfo> constChecks();
std::vector<CheckInfo> exampleChecks();
std::vector<CheckInfo> readabilityChecks();
std::vector<CheckInfo> spacingChecks();
std::vector<CheckInfo> unusedChecks();
std::vector<CheckInfo> warningChecks();

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CATALOG_H
