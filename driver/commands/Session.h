// The setup shared by all commands that analyse files, from the command line.

#ifndef CANN_TIDY_DRIVER_COMMANDS_SESSION_H
#define CANN_TIDY_DRIVER_COMMANDS_SESSION_H

#include "driver/commands/Commands.h"
#include "driver/engine/Analysis.h"
#include "driver/project/ChangedLines.h"

namespace canntidy {

class Session {
public:
  /// Selects the files, narrowed by --since, and reads their configuration.
  /// With \p MayBeEmpty, no path means no file. With \p NeedsCheck, it is an
  /// error if no check applies to any of them.
  static Expected<std::unique_ptr<Session>>
  open(const Arguments &Given, bool NeedsCheck, bool MayBeEmpty);
  Session(const Session &) = delete;
  Session &operator=(const Session &) = delete;
  ~Session() { Store.prune(); }

  /// An analysis of \p Selected that reads the files through \p View.
  Analysis analyse(std::vector<ProjectFile> Selected, Workspace &View) {
    return {std::move(Selected), Options, Config, Store, View};
  }
  /// Makes Files those of AllFiles that Scope touches.
  void narrowToScope();
  /// The repositories of the selected files.
  Strings roots() const;
  /// The one repository of the run; an error if there are several.
  Expected<std::string> root() const;
  const ChangedLines *scope() const { return Scope ? &*Scope : nullptr; }

  /// The paths of the command line, resolved.
  Strings Named;
  std::vector<ProjectFile> Files;
  /// The same before --since narrowed them, and the merge base in each
  /// repository.
  std::vector<ProjectFile> AllFiles;
  std::map<std::string, std::string> Bases;
  std::optional<ChangedLines> Scope;
  AnalysisOptions Options;
  Configuration Config;

private:
  explicit Session(const Arguments &Given);

  Cache Store;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_COMMANDS_SESSION_H
