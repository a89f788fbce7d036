#include "driver/commands/Fix.h"
#include "driver/commands/Change.h"
#include "driver/commands/Output.h"
#include "driver/fix/Fixer.h"
#include "driver/fix/Writer.h"
#include "driver/report/Diff.h"
#include "driver/support/Paths.h"

namespace canntidy {

static Error writeDiff(const Arguments &Given, const Draft &Edited) {
  return writeOutput(Given, [&](raw_ostream &Out) {
    for (const auto &[Path, File] : Edited)
      DiffLines(File.Original).writeUnified(displayPath(Path), File.Edits, Out);
  });
}

Expected<Report> applyFixes(const Arguments &Given, Session &Run,
                            Report::Kind From, Error &NotWritten) {
  Workspace Files;
  Analysis Checks = Run.analyse(Run.Files, Files);
  Fixer Fixes(Checks, Given.Unsafe ? Safety::Unsafe : Safety::Safe,
              Run.scope());
  if (Error E = Fixes.run())
    return E;

  Draft Edited = Fixes.draft();
  NotWritten =
      joinErrors(std::move(NotWritten),
                 Given.Diff ? writeDiff(Given, Edited) : writeDraft(Edited));
  Report Result{From, Fixes.remaining(), Checks.counts(), {}, Edited.size()};
  for (const auto &[Path, File] : Edited)
    for (const AppliedFix &Fix : File.Fixes) {
      ++Result.Fixed[{Fix.Check, Fix.Level}];
      if (From == Report::Kind::Hook)
        ++Result.FixedByFile[Path][Fix.Check];
    }
  return Result;
}

/// Adds what the change causes on other lines, such as a variable whose last
/// use it deletes, since `budget --against` counts that too.
static Error widenScope(Session &Run) {
  for (const auto &[Root, Base] : Run.Bases) {
    Expected<Comparison> Both = compareWithCommit(Run, Root, Base);
    if (!Both)
      return Both.takeError();
    for (const Finding &Found : Both->added())
      Run.Scope->addPlaceOf(Found);
  }
  Run.narrowToScope();
  return Error::success();
}

Expected<ExitStatus> runFix(const Arguments &Given, Session &Run) {
  if (Error E = widenScope(Run))
    return E;
  Error NotWritten = Error::success();
  Expected<Report> Result = applyFixes(
      Given, Run, Given.Diff ? Report::Kind::Diff : Report::Kind::Fix,
      NotWritten);
  if (!Result)
    return joinErrors(std::move(NotWritten), Result.takeError());
  if (Given.Diff)
    writeText(*Result, llvm::errs());
  else
    NotWritten = joinErrors(std::move(NotWritten),
                            emitReport(Given, *Result).takeError());
  if (NotWritten)
    return NotWritten;
  const bool HasDiff = Given.Diff && Result->FilesChanged > 0 &&
                       Given.Threshold != FailOn::Never;
  return HasDiff || Result->failing() > 0 ? ExitStatus::Findings
                                          : ExitStatus::Clean;
}

} // namespace canntidy
