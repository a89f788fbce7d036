#include "driver/commands/Output.h"
#include "driver/commands/Session.h"

namespace canntidy {

Expected<ExitStatus> runCheck(const Arguments &Given) {
  Expected<std::unique_ptr<Session>> Opened = Session::open(Given);
  if (!Opened)
    return Opened.takeError();
  Session &Run = **Opened;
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
