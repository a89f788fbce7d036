#include "driver/commands/Change.h"
#include "driver/commands/Lowered.h"
#include "driver/commands/Output.h"
#include "driver/commands/StoredBudget.h"
#include "driver/project/Revision.h"
#include "driver/support/Paths.h"

namespace canntidy {

static Expected<Report> compareWithRevision(StringRef Against, Session &Run,
                                            StringRef Root) {
  Expected<std::string> Commit =
      mergeBase(Root, Against, parentsOfWorkTree(Root));
  if (!Commit)
    return Commit.takeError();
  Expected<Comparison> Both = compareWithCommit(Run, Root, *Commit);
  if (!Both)
    return Both.takeError();
  Report Result = Both->report();
  Result.Against = Against;
  if (Error E = loweredSince(Run, Root, *Commit).moveInto(Result.Notices))
    return E;
  return Result;
}

Expected<ExitStatus> runBudget(const Arguments &Given, Session &Run) {
  const Strings Roots = Run.roots();
  if (Roots.size() > 1)
    return failure(
        "a budget is for one repository, but the paths are in several");
  const std::string Root =
      Roots.empty() ? clang::tidy::cann::repositoryRoot(workingDirectory())
                    : Roots.front();
  Expected<Report> Result = Given.Against.empty()
                                ? compareWithFile(Given, Run, Root)
                                : compareWithRevision(Given.Against, Run, Root);
  if (!Result)
    return Result.takeError();
  return emitReport(Given, *Result);
}

} // namespace canntidy
