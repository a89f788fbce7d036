// Runs the user's git or g++.

#ifndef CANN_TIDY_DRIVER_SUPPORT_PROGRAM_H
#define CANN_TIDY_DRIVER_SUPPORT_PROGRAM_H

#include "driver/support/Base.h"

namespace canntidy {

struct ProgramOutput {
  /// The exit status, or -1 after a signal.
  int Status;
  std::string Out;
  std::string Err;
};

/// This process's `NAME=value` entries, less those whose name \p IsDropped.
Strings environmentWithout(llvm::function_ref<bool(StringRef)> IsDropped);

/// The program starts in `/`. In the repository, a `.` or an empty entry in
/// PATH or LD_LIBRARY_PATH would let the repository supply a program or a
/// library.
Expected<ProgramOutput> runProgram(Strings Command, Strings Environment,
                                   StringRef Input = {});

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_PROGRAM_H
