#include "checks/analysis/Suppressions.h"
#include "fixits/Wrap.h"
#include "llvm/Support/Regex.h"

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

bool mustStayTight(StringRef Comment) {
  // PC-lint, g++'s marks of a fall-through, Splint, PVS-Studio, OCLint,
  // Coverity, and lint's own. clang-format would start to read its comment.
  static const llvm::Regex Tight(
      "^/[/*](lint[[:space:]]+[-+!]|-fallthrough|@.*@(\\*/"
      ")?[[:space:]]*$|-V[0-9:]|"
      "clang-format "
      "o|!OCLINT|coverity\\[|(ARGSUSED|NOTREACHED|VARARGS)[0-9]*\\*/)");
  return Tight.match(Comment.take_front(200));
}

bool isReadByTool(StringRef Comment) {
  static const llvm::Regex Marker(
      "falls?[ -]*thr(ough|u)|NOLINT(BEGIN|END|NEXTLINE)|clang-format o(n|ff)|"
      "_EXCL_(START|STOP)|IWYU pragma|cppcheck-suppress|coverity\\[",
      llvm::Regex::IgnoreCase);
  return Marker.match(Comment) || mustStayTight(Comment);
}

} // namespace clang::tidy::cann
