#include "checks/support/CannCheck.h"
#include "checks/analysis/Suppressions.h"

namespace clang::tidy::cann {

void CannCheck::merge(SourceLocation Place, std::string Message, Fix Mend,
                      Details More) {
  if (Mend.Edits.empty())
    Mend = {};
  const auto [Entry, IsNew] = Findings.try_emplace(Place);
  CheckFinding &Known = Entry->second;
  // An unset level means the check's own, which is the most severe, so it wins.
  if (!More.Level)
    Known.More.Level.reset();
  if (IsNew)
    Known = {Info.Name.str(), Place, std::move(Message), std::move(Mend),
             std::move(More)};
  else if (Known.Mend.Edits != Mend.Edits)
    Known.Mend = {};
  else if (!Mend.Caveat.empty())
    Known.Mend.Caveat = Mend.Caveat;
}

void CannCheck::flush(const SourceManager &SM, const TranslationUnit *Unit) {
  if (Findings.empty())
    return;
  Suppressions Nolint(SM);
  std::vector<CheckFinding> All;
  All.reserve(Findings.size());
  for (auto &[Place, Found] : std::exchange(Findings, {})) {
    if (llvm::any_of(Found.Mend.Edits, [&](const FileEdit &Each) {
          return Nolint.forbid(Each.File, Each.Change, Info.nolintNames());
        }))
      Found.Mend = {};
    All.push_back(std::move(Found));
  }
  Sink->accept(std::move(All), SM, Unit);
}

} // namespace clang::tidy::cann
