// `budget --against`: analyses what a change can affect, as it is and as it
// was. The old side is laid over the work tree in memory.

#ifndef CANN_TIDY_DRIVER_COMMANDS_BUDGETAGAINST_H
#define CANN_TIDY_DRIVER_COMMANDS_BUDGETAGAINST_H

#include "driver/commands/Session.h"
#include "driver/report/Report.h"

namespace canntidy {

Expected<Report> compareWithRevision(StringRef Against, Session &Run,
                                     StringRef Root);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_BUDGETAGAINST_H
