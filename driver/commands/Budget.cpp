#include "driver/commands/Change.h"
#include "driver/commands/Lowered.h"
#include "driver/commands/Output.h"
#include "driver/commands/StoredBudget.h"
#include "driver/project/Revision.h"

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
  Expected<std::string> Root = Run.root();
  if (!Root)
    return Root.takeError();
  Expected<Report> Result =
      Given.Against.empty() ? compareWithFile(Given, Run, *Root)
                            : compareWithRevision(Given.Against, Run, *Root);
  if (!Result)
    return Result.takeError();
  return emitReport(Given, *Result);
}

} // namespace canntidy
