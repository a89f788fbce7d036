#include "driver/commands/Output.h"
#include "driver/commands/Session.h"

namespace canntidy {

Expected<ExitStatus> runCheck(const Arguments &Given, Session &Run) {
  Workspace Files;
  Analysis Checks = Run.analyse(Run.Files, Files);
  if (Error E = Checks.run())
    return E;
  Report Result{Report::Kind::Check, Checks.findings(), Checks.counts()};
  if (const ChangedLines *Scope = Run.scope())
    llvm::erase_if(Result.Found,
                   [&](const Finding &Found) { return !Scope->covers(Found); });
  return emitReport(Given, Result);
}

} // namespace canntidy
