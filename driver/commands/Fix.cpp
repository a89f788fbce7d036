#include "driver/commands/Output.h"
#include "driver/commands/Session.h"
#include "driver/fix/Fixer.h"
#include "driver/fix/Writer.h"
#include "driver/model/Policy.h"
#include "driver/project/Git.h"
#include "driver/project/Revision.h"
#include "driver/report/Diff.h"
#include "driver/support/Paths.h"
#include "llvm/Support/Process.h"

namespace canntidy {

static Error writeDiff(const Arguments &Given, const Draft &Edited) {
  return writeOutput(Given, [&](raw_ostream &Out) {
    for (const auto &[Path, File] : Edited)
      DiffLines(File.Original).writeUnified(displayPath(Path), File.Edits, Out);
  });
}

static Expected<ExitStatus> fix(const Arguments &Given, Session &Run,
                                Report::Kind From) {
  Workspace Files;
  Analysis Checks = Run.analyse(Run.Files, Files);
  Fixer Fixes(Checks, Given.Unsafe ? Safety::Unsafe : Safety::Safe,
              Run.scope());
  if (Error E = Fixes.run())
    return E;

  Draft Edited = Fixes.draft();
  Error NotWritten = Given.Diff ? writeDiff(Given, Edited) : writeDraft(Edited);
  Report Result{From, Fixes.remaining(), Checks.counts(), {}, Edited.size()};
  for (const DraftFile &File : llvm::make_second_range(Edited))
    for (const AppliedFix &Fix : File.Fixes)
      ++Result.Fixed[{Fix.Check, Fix.Level}];

  if (Given.Diff)
    writeText(Result, llvm::errs());
  else
    NotWritten = joinErrors(std::move(NotWritten),
                            emitReport(Given, Result).takeError());
  if (NotWritten)
    return NotWritten;
  // A hook that changes a file fails, so that the change is seen and staged.
  const bool Fails = (From != Report::Kind::Fix && !Edited.empty()) ||
                     llvm::any_of(Result.Found, [&](const Finding &Found) {
                       return From != Report::Kind::Hook || failsHook(Found);
                     });
  return Fails ? ExitStatus::Findings : ExitStatus::Clean;
}

Expected<ExitStatus> runFix(const Arguments &Given, Session &Run) {
  return fix(Given, Run, Given.Diff ? Report::Kind::Diff : Report::Kind::Fix);
}

/// Narrows \p Run to what the commit, or pre-commit's --from-ref range,
/// touches.
static Error narrowToCommit(Session &Run, StringRef Root) {
  using llvm::sys::Process;
  if (const auto From = Process::GetEnv("PRE_COMMIT_FROM_REF")) {
    Expected<std::string> Base = mergeBase(
        Root, *From, {Process::GetEnv("PRE_COMMIT_TO_REF").value_or("HEAD")});
    return Base ? Run.Scope->add(Root, {*Base}, Run.Files) : Base.takeError();
  }
  StringSet<> Staged;
  if (isGitRoot(Root) &&
      llvm::expectedToOptional(git(Root, {"rev-parse", "--verify", "HEAD"}))) {
    const Strings Parents = parentsOfWorkTree(Root);
    for (const std::string &Parent : Parents) {
      Expected<Strings> Names =
          gitFields(Root, {"diff-index", "--cached", "--name-only", "-z",
                           "--ignore-submodules", Parent, "--"});
      if (!Names)
        return Names.takeError();
      for (const std::string &Name : *Names)
        Staged.insert(joinPath(Root, Name));
    }
    if (!Staged.empty())
      if (Error E = Run.Scope->add(Root, Parents, Run.Files))
        return E;
  }
  for (const ProjectFile &File : Run.Files)
    if (File.Root == Root && !Staged.contains(File.Path))
      Run.Scope->addWholeFile(File.Path);
  return Error::success();
}

Expected<ExitStatus> runHook(const Arguments &Given, Session &Run) {
  if (!Run.Scope) {
    Run.Scope.emplace();
    for (const std::string &Root : Run.roots())
      if (Error E = narrowToCommit(Run, Root))
        return E;
  }
  return fix(Given, Run, Report::Kind::Hook);
}

} // namespace canntidy
