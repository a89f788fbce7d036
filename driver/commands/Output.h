#ifndef CANN_TIDY_DRIVER_COMMANDS_OUTPUT_H
#define CANN_TIDY_DRIVER_COMMANDS_OUTPUT_H

#include "driver/commands/Commands.h"
#include "driver/report/Report.h"

namespace canntidy {

/// Colour on a terminal, unless NO_COLOR is set.
void chooseColour(raw_ostream &Out);

/// Fails if -o names a source, or goes through a link in one of the
/// repositories at \p Roots.
Error checkOutput(const Arguments &Given, const Strings &Roots);

/// Calls \p Write on the file named by -o, or else on standard output, with
/// colour on a terminal.
Error writeOutput(const Arguments &Given,
                  llvm::function_ref<void(raw_ostream &)> Write);

/// Writes \p Result as --format says, and gives the status that it calls for.
Expected<ExitStatus> emitReport(const Arguments &Given, const Report &Result);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_OUTPUT_H
