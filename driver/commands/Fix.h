#ifndef CANN_TIDY_DRIVER_COMMANDS_FIX_H
#define CANN_TIDY_DRIVER_COMMANDS_FIX_H

#include "driver/commands/Session.h"
#include "driver/report/Report.h"

namespace canntidy {

/// Applies the fixes within the scope of \p Run, and writes the files or the
/// diff. A failure to write is put into \p NotWritten, so that the rest is
/// reported.
Expected<Report> applyFixes(const Arguments &Given, Session &Run,
                            Report::Kind From, Error &NotWritten);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_FIX_H
