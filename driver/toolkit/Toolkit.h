// Where the CANN toolkit's headers are, and how a compiler is pointed at them.

#ifndef CANN_TIDY_DRIVER_TOOLKIT_TOOLKIT_H
#define CANN_TIDY_DRIVER_TOOLKIT_TOOLKIT_H

#include "driver/support/Base.h"

namespace canntidy {

struct Toolkit {
  /// The folder that holds include/ and pkg_inc/; empty if none was found.
  std::string Directory;
  /// Why this toolkit was chosen, or which folders were searched in vain.
  std::string Reason;

  bool exists() const { return !Directory.empty(); }
  /// The -isystem folders, in order. Those in \p Root/third_party/opbase lead.
  Strings includeDirectories(StringRef Root) const;
};

/// What to tell a user who has no toolkit.
inline constexpr llvm::StringLiteral GetToolkit =
    "no CANN toolkit was found: run `cann-tidy sdk fetch`, or name one with "
    "--sdk";

/// \p Named is the value of --sdk, or empty.
Expected<Toolkit> findToolkit(StringRef Named);

/// Where `sdk import` and `sdk fetch` put the headers unless told otherwise.
std::string defaultToolkitDirectory();

struct PatchedHeader {
  std::string Path;
  std::string Text;
};

/// Replacements for those headers on \p IncludeDirectories that g++ accepts and
/// Clang does not. The toolkit itself is never edited.
std::vector<PatchedHeader> patchedHeaders(const Strings &IncludeDirectories);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_TOOLKIT_TOOLKIT_H
