// The list of checks, with what the plugin, `explain` and the reports need to
// know about each.

#ifndef CANN_TIDY_CHECKS_SUPPORT_CATALOG_H
#define CANN_TIDY_CHECKS_SUPPORT_CATALOG_H

#include "checks/analysis/Layout.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <memory>
#include <vector>

namespace clang::tidy {
class ClangTidyContext;
} // namespace clang::tidy

namespace clang::tidy::cann {

class CannCheck;
class FindingSink;
class TextCheck;

/// Most severe first.
enum class Severity : std::uint8_t {
  LikelyBug,
  /// What a compiler warns of.
  Warning,
  Style,
  /// Shown, but fails no run by default.
  Advice,
};

/// How safe a fix is to apply. Least safe first.
enum class Safety : std::uint8_t { None, Unsafe, Safe };

struct CheckInfo {
  StringRef Name;
  /// The CodeArts rule of the CANN merge gate, if there is one.
  StringRef Rule;
  Severity Level = Severity::Style;
  /// The -W groups that a syntax check replaces. They are turned on, and their
  /// warnings go to the check instead of being reported as clang-diagnostic-*.
  std::vector<StringRef> Warnings;
  /// The files that the check reports in and edits. The default is AllCode for
  /// a text check and HostCode for a syntax check.
  FileRole Roles = FileRole::None;
  /// Whether the check also skips everything below examples/ and tests/.
  bool IsOnlyForShippedCode = false;
  /// Text that a source or its own headers must hold for a syntax check to
  /// fire; empty if there is no such text. It lets the driver skip a parse.
  StringRef Trigger;

  /// RegisterCheck sets these two.
  bool IsText = false;
  std::unique_ptr<CannCheck> (*Construct)(StringRef,
                                          ClangTidyContext *) = nullptr;

  /// \p Sink may be null if the check will not be run.
  std::unique_ptr<CannCheck> create(ClangTidyContext &Context,
                                    std::shared_ptr<FindingSink> Sink) const;
  bool hasRole(FileRole Role) const { return (Roles & Role) == Role; }
  bool appliesTo(StringRef PathInRepository) const {
    return hasRole(roleOf(PathInRepository)) &&
           !(IsOnlyForShippedCode && isInExamplesOrTests(PathInRepository));
  }

  /// The names that exempt a line from it in a NOLINT: its own, and Clang's.
  std::vector<std::string> nolintNames() const;

  /// The Markdown page, checks/<family>/<name>.md.
  StringRef page() const;
  /// The page's first paragraph, on one line.
  std::string summary() const;
};

void addToCatalog(const CheckInfo &Info);

/// Each check's source defines one static object of this type.
template <typename Check> struct RegisterCheck {
  explicit RegisterCheck(CheckInfo Info) {
    Info.IsText = std::is_base_of_v<TextCheck, Check>;
    if (Info.Roles == FileRole::None)
      Info.Roles = Info.IsText ? FileRole::AllCode : FileRole::HostCode;
    Info.Construct =
        [](StringRef Name,
           ClangTidyContext *Context) -> std::unique_ptr<CannCheck> {
      return std::make_unique<Check>(Name, Context);
    };
    addToCatalog(Info);
  }
};

/// Sorted by name.
llvm::ArrayRef<CheckInfo> allChecks();
const CheckInfo *findCheck(llvm::StringRef Name);
/// The Markdown page \p Name, of a check or another topic; empty if none.
llvm::StringRef findPage(llvm::StringRef Name);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_CATALOG_H
