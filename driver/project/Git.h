#ifndef CANN_TIDY_DRIVER_PROJECT_GIT_H
#define CANN_TIDY_DRIVER_PROJECT_GIT_H

#include "driver/support/Base.h"

namespace canntidy {

/// Runs git in \p Directory and returns what it printed. Paths among
/// \p Arguments are literal, never patterns. A failure carries git's message.
Expected<std::string> git(StringRef Directory, ArrayRef<StringRef> Arguments,
                          StringRef Input = {});

/// Like git(), but outside any repository and with no user or system config.
Expected<std::string> gitWithoutSettings(StringRef Directory,
                                         ArrayRef<StringRef> Arguments);

/// git(), for a command that prints NUL-separated fields.
Expected<Strings> gitFields(StringRef Directory, ArrayRef<StringRef> Arguments);

bool isGitRoot(StringRef Directory);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_PROJECT_GIT_H
