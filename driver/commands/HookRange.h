#ifndef CANN_TIDY_DRIVER_COMMANDS_HOOKRANGE_H
#define CANN_TIDY_DRIVER_COMMANDS_HOOKRANGE_H

#include "driver/commands/Session.h"

namespace canntidy {

/// The change that a run of the hook is about.
struct HookRange {
  /// What it is compared with: one commit, or each parent of a merge in
  /// progress.
  Strings Bases;
  /// The files that it changes. Any other passed file is checked whole.
  Strings Changed;
};

Expected<HookRange> findHookRange(const Session &Run, const std::string &Root);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_HOOKRANGE_H
