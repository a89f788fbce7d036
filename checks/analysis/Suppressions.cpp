#include "checks/analysis/Suppressions.h"
#include "fixits/ToolComments.h"

namespace clang::tidy::cann {

bool Suppressions::hasNolint(FileID File) {
  const auto [Known, IsNew] = HasNolint.try_emplace(File);
  if (IsNew)
    Known->second = SM.getBufferData(File).contains("NOLINT");
  return Known->second;
}

bool Suppressions::cover(SourceLocation Loc, ArrayRef<std::string> Checks) {
  const DiagnosticStorage NoArguments{};
  const Diagnostic Warning(&SM.getDiagnostics(), Loc, 0, NoArguments, "");
  return (Loc.isMacroID() || hasNolint(SM.getFileID(Loc))) &&
         llvm::any_of(Checks, [&](StringRef Check) {
           return Handler.shouldSuppress(DiagnosticsEngine::Warning, Warning,
                                         Check, Misplaced, /*AllowIO=*/true,
                                         /*EnableNoLintBlocks=*/true);
         });
}

bool Suppressions::forbid(FileID File, const fixits::Edit &Change,
                          ArrayRef<std::string> Checks) {
  const StringRef Text = SM.getBufferData(File);
  for (size_t At = Change.Begin;
       hasNolint(File) && (At == Change.Begin || At < Change.End);
       At = std::min(Text.find('\n', At), Text.size()) + 1)
    if (cover(SM.getComposedLoc(File, At), Checks))
      return true;
  StringRef Above = Text.take_front(Change.Begin).rtrim(" \t");
  return Text.slice(Change.Begin, Change.End).contains('\n') &&
         Above.consume_back("\n") &&
         fixits::exemptsNextLine(Above.substr(Above.rfind('\n') + 1));
}

} // namespace clang::tidy::cann
