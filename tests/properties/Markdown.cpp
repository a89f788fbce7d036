#include "driver/model/MarkdownProgram.h"
#include "fixits/Lines.h"
#include "tests/properties/Properties.h"
#include "tests/support/LineEndings.h"

using namespace canntidy;

namespace tests {

static Strings textsOfPrograms(const std::string &Page) {
  Strings Texts;
  for (const MarkdownProgram &Program : findPrograms(Page))
    Texts.push_back(Program.Code);
  return Texts;
}

/// Puts a space before the first `main` of \p Program, as a check would.
static std::string faultOfWriteBack(const std::string &Page,
                                    const MarkdownProgram &Program,
                                    size_t Index) {
  const std::string Block = markdownBlockName("/page.md", Index, false);
  const StringRef Code = Program.Code;
  const unsigned At = Code.find("main");
  Finding Found{{Block, fixits::Lines(Code).indexOf(At) + 1, 1, At}};
  Found.Fix = {{Block, hashOf(Code), {fixits::Edit::insertion(At, " ")}}};
  moveToPage(Found, Program, hashOf(Page));

  const unsigned Moved = Found.Fix.front().Edits.front().Begin;
  if (markdownBlockIndex(Block) != Index || Found.Where.Path != "/page.md" ||
      Found.Fix.front().Path != "/page.md")
    return "the finding is not in the page";
  if (Page.compare(Moved, 4, "main") != 0 ||
      Found.Where.Line != fixits::Lines(Page).indexOf(Moved) + 1)
    return "the finding is on other bytes of the page";
  return {};
}

std::string faultOfMarkdown(const std::string &Page) {
  unsigned Reached = 0;
  for (const auto [Index, Program] : llvm::enumerate(findPrograms(Page))) {
    if (Program.Begin < Reached || Program.End > Page.size())
      return "programs overlap or leave the page";
    Reached = Program.End;
    if (std::string Fault = faultOfWriteBack(Page, Program, Index);
        !Fault.empty())
      return Fault;
  }
  if (!StringRef(Page).contains('\r') &&
      !llvm::equal(textsOfPrograms(withCrLf(Page)),
                   llvm::map_range(textsOfPrograms(Page), withCrLf)))
    return "CR LF gives other programs";
  return {};
}

} // namespace tests
