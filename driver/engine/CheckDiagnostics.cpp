#include "driver/engine/CheckDiagnostics.h"

using namespace clang;

namespace canntidy {

Remark Remark::from(const tooling::DiagnosticMessage &Message) {
  Remark Result{Message.Message, Message.FilePath, Message.FileOffset};
  for (const auto &[Path, Replacements] : Message.Fix)
    for (const tooling::Replacement &Each : Replacements)
      Result.Edits[Path.str()].push_back({Each.getOffset(),
                                          Each.getOffset() + Each.getLength(),
                                          Each.getReplacementText().str()});
  return Result;
}

/// Our checks give every edit as bytes of a file.
static Remark toRemark(const Diagnostic &Info, StringRef Check) {
  SmallString<128> Text;
  Info.FormatDiagnostic(Text);
  // clang-tidy appends ` [name]`.
  Remark Result{Text.str().drop_back(Check.size() + 3).str()};
  if (Info.getLocation().isInvalid())
    return Result;
  const SourceManager &SM = Info.getSourceManager();
  const SourceLocation Loc = SM.getFileLoc(Info.getLocation());
  Result.Path = SM.getFilename(Loc);
  Result.Offset = SM.getFileOffset(Loc);
  for (const FixItHint &Hint : Info.getFixItHints()) {
    const CharSourceRange Bytes = Hint.RemoveRange;
    Result.Edits[SM.getFilename(Bytes.getBegin()).str()].push_back(
        {SM.getFileOffset(Bytes.getBegin()), SM.getFileOffset(Bytes.getEnd()),
         Hint.CodeToInsert});
  }
  return Result;
}

bool CheckDiagnostics::isSuppressed(DiagnosticsEngine::Level Level,
                                    const Diagnostic &Info) {
  const SourceLocation Loc = Info.getLocation();
  if (Loc.isInvalid())
    return false;
  const SourceManager &SM = Info.getSourceManager();
  if (SM.isInSystemHeader(Loc))
    return true;
  if (Loc.isFileID()) {
    const auto [Known, IsNew] = HasNolint.try_emplace(SM.getFileID(Loc));
    if (IsNew)
      Known->second = SM.getBufferData(Known->first).contains("NOLINT");
    if (!Known->second)
      return false;
  }
  SmallVector<tooling::Diagnostic, 0> Misplaced;
  const bool Result = Context.shouldSuppressDiagnostic(Level, Info, Misplaced);
  for (const tooling::Diagnostic &Each : Misplaced)
    Collected.push_back({Each.DiagnosticName, Remark::from(Each.Message)});
  return Result;
}

void CheckDiagnostics::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                        const Diagnostic &Info) {
  const bool IsNote = Level == DiagnosticsEngine::Note;
  if (!IsNote)
    KeepsNotes = !isSuppressed(Level, Info);
  if (!KeepsNotes)
    return;
  const std::string Check = Context.getCheckName(Info.getID());
  if (IsNote)
    return Collected.back().Notes.push_back(toRemark(Info, Check));
  CheckDiagnostic &New = Collected.emplace_back(Check, toRemark(Info, Check));
  // CannCheck passes a finding's label after its message.
  if (Info.getNumArgs() != 3 ||
      Info.getArgKind(2) != DiagnosticsEngine::ak_sint)
    return;
  New.Rule = Info.getArgStdStr(1);
  if (Info.getArgSInt(2) >= 0)
    New.Level = static_cast<tidy::cann::Severity>(Info.getArgSInt(2));
}

std::vector<CheckDiagnostic> CheckDiagnostics::take() {
  HasNolint.clear();
  KeepsNotes = false;
  return std::exchange(Collected, {});
}

} // namespace canntidy
