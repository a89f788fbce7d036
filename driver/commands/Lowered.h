#ifndef CANN_TIDY_DRIVER_COMMANDS_LOWERED_H
#define CANN_TIDY_DRIVER_COMMANDS_LOWERED_H

#include "driver/commands/Session.h"

namespace canntidy {

/// A sentence for each way in which the .clang-tidy files of the run are more
/// lenient than they were at \p Commit.
Expected<Strings> loweredSince(const Session &Run, StringRef Root,
                               StringRef Commit);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_LOWERED_H
