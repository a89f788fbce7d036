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
  /// Such as `9.0.0`; empty if the toolkit does not say.
  std::string release() const;
};

/// Of a toolkit's packages, metadef is one whose version is the release's.
inline constexpr llvm::StringLiteral ReleaseFile =
    "share/info/metadef/version.info";

/// What to tell a user who has no toolkit.
inline constexpr llvm::StringLiteral GetToolkit =
    "no CANN toolkit was found: run `cann-tidy sdk fetch`, or name one with "
    "--sdk";

/// \p Named is the value of --sdk, or empty.
Expected<Toolkit> findToolkit(StringRef Named);

/// Where `sdk import` and `sdk fetch` put the headers unless told otherwise.
std::string defaultToolkitDirectory();

/// The first release number in \p Text, such as `9.1.0` or `9.1.0-beta.2`.
StringRef releaseIn(StringRef Text);

struct PatchedHeader {
  std::string Path;
  std::string Text;
};

/// A replacement for the one toolkit header that g++ accepts and Clang does
/// not, if \p IncludeDirectory leads to it. The toolkit itself is never edited.
std::optional<PatchedHeader> patchedHeaderIn(StringRef IncludeDirectory);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_TOOLKIT_TOOLKIT_H
