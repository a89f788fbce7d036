#ifndef CANN_TIDY_DRIVER_COMMANDS_STOREDBUDGET_H
#define CANN_TIDY_DRIVER_COMMANDS_STOREDBUDGET_H

#include "driver/commands/Session.h"
#include "driver/report/Report.h"

namespace canntidy {

/// Compares the findings with .cann-tidy-budget, and writes that under
/// --update.
Expected<Report> compareWithFile(const Arguments &Given, Session &Run,
                                 StringRef Root);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_STOREDBUDGET_H
