// Reads source and Markdown files, and explains why one cannot be checked.

#ifndef CANN_TIDY_DRIVER_SUPPORT_SOURCEFILE_H
#define CANN_TIDY_DRIVER_SUPPORT_SOURCEFILE_H

#include "driver/support/Base.h"
#include "llvm/Support/MemoryBuffer.h"

namespace canntidy {

/// Refuses a file over the size limit, and a pipe or a device, which may never
/// end.
llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> loadSource(StringRef Path);

/// Like loadSource(), with an error that names the file.
Expected<std::string> readRepositoryFile(StringRef Path);

/// The bytes of \p Path, or none if loadSource() refuses it.
std::string sourceOrEmpty(StringRef Path);

/// \p Text with LF for each CR LF.
std::string withLineFeeds(StringRef Text);

/// Why \p Bytes cannot be checked; empty if they can.
std::string whyNotText(llvm::ErrorOr<StringRef> Bytes);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_SOURCEFILE_H
