#include "fixits/ToolComments.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/Regex.h"

namespace fixits {

using llvm::StringRef;

bool exemptsOwnLine(StringRef Text) {
  static const llvm::Regex Marker("NOLINT|NOSONAR|_EXCL_(BR_)?LINE|lint "
                                  "+!e|//-V[0-9]|OCLINT|cppcheck-suppress");
  return Marker.match(Text);
}

bool exemptsNextLine(StringRef Line) {
  return Line.contains("NOLINTNEXTLINE") || Line.contains("coverity[") ||
         Line.contains("cppcheck-suppress");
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
      "falls?[ -]*thr(ough|u)|NOLINT(BEGIN|END)|clang-format o(n|ff)|"
      "_EXCL_(BR_)?(START|STOP)|IWYU pragma",
      llvm::Regex::IgnoreCase);
  return Marker.match(Comment) || exemptsNextLine(Comment) ||
         mustStayTight(Comment);
}

StringRef argumentNamedBy(StringRef Comment) {
  if (!Comment.consume_front("/*") || !Comment.consume_back("*/"))
    return {};
  StringRef Name = Comment.trim();
  return Name.consume_back("=") && clang::isValidAsciiIdentifier(Name.rtrim())
             ? Name.rtrim()
             : StringRef();
}

} // namespace fixits
