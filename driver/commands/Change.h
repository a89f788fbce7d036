// What a change brings: analyses the files that it can affect, before and
// after. The old files are laid over the work tree in memory. `budget
// --against`, the hook and `fix --since` all ask here, and so agree.

#ifndef CANN_TIDY_DRIVER_COMMANDS_CHANGE_H
#define CANN_TIDY_DRIVER_COMMANDS_CHANGE_H

#include "driver/budget/Comparison.h"
#include "driver/commands/Session.h"

namespace canntidy {

/// Compares the selected files with \p Commit.
Expected<Comparison> compareWithCommit(Session &Run, StringRef Root,
                                       StringRef Commit);

/// Takes the change to be that of the files \p Changed, and looks for its
/// effects in the whole repository, selected or not.
Expected<Comparison> compareWithCommit(Session &Run, StringRef Root,
                                       StringRef Commit,
                                       const Strings &Changed);

/// Lets a file that was added since \p Commit lack a header.
Error spareNewFiles(Comparison &Both, StringRef Root, StringRef Commit);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_CHANGE_H
