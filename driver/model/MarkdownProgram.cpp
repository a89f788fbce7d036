#include "driver/model/MarkdownProgram.h"
#include "checks/analysis/Layout.h"
#include "fixits/Lines.h"
#include "fixits/RawTokens.h"
#include <md4c.h>

namespace canntidy {
namespace {

struct BlockCollector {
  StringRef Page;
  fixits::Lines Lines{Page};
  unsigned QuoteDepth = 0;
  std::string Language;
  std::optional<MarkdownProgram> Current;
  std::vector<MarkdownProgram> Blocks;
};

} // namespace

using clang::tidy::cann::ProgramMarker;

static int enterBlock(MD_BLOCKTYPE Type, void *Detail, void *State) {
  static_cast<BlockCollector *>(State)->QuoteDepth += Type == MD_BLOCK_QUOTE;
  if (Type != MD_BLOCK_CODE)
    return 0;
  const MD_ATTRIBUTE &Language =
      static_cast<MD_BLOCK_CODE_DETAIL *>(Detail)->lang;
  static_cast<BlockCollector *>(State)->Language =
      StringRef(Language.text, Language.size).lower();
  return 0;
}

static std::string unquoted(StringRef Text, unsigned Depth) {
  std::string Code = Text.str();
  for (const fixits::Line &Line : fixits::Lines(Text))
    for (unsigned Marks = 0; Marks < Depth; ++Marks)
      if (const size_t At = Code.find_first_not_of(" \t", Line.Begin);
          At < Line.End && Code[At] == '>')
        Code[At] = ' ';
  return Code;
}

static int leaveBlock(MD_BLOCKTYPE Type, void *, void *State) {
  auto &Collector = *static_cast<BlockCollector *>(State);
  Collector.QuoteDepth -= Type == MD_BLOCK_QUOTE;
  if (Collector.Current) {
    MarkdownProgram &Block = Collector.Blocks.emplace_back(*Collector.Current);
    Block.Code = unquoted(Collector.Page.slice(Block.Begin, Block.End),
                          Collector.QuoteDepth);
    Block.IsC =
        Collector.Language == "c" && !StringRef(Block.Code).contains("std::");
  }
  Collector.Current.reset();
  Collector.Language.clear();
  return 0;
}

/// md4c passes a code line's text as a pointer into the page. Its indentation
/// and line ending come in calls that point elsewhere and are skipped.
static int addText(MD_TEXTTYPE, const MD_CHAR *Text, MD_SIZE, void *State) {
  auto &Collector = *static_cast<BlockCollector *>(State);
  const StringRef Page = Collector.Page;
  if (!llvm::is_contained({"cpp", "c++", "cxx", "cc", "c"},
                          Collector.Language) ||
      std::less()(Text, Page.begin()) || !std::less()(Text, Page.end()))
    return 0;
  const unsigned Line = Collector.Lines.indexOf(Text - Page.begin());
  if (!Collector.Current)
    Collector.Current = {Collector.Lines[Line].Begin, 0, Line};
  Collector.Current->End = Collector.Lines[Line].Next;
  return 0;
}

static int ignoreSpan(MD_SPANTYPE, void *, void *) { return 0; }

static bool isWholeProgram(const std::string &Code) {
  const std::vector<fixits::RawToken> Tokens = fixits::lexRaw(Code);
  bool Includes = false;
  bool HasMain = false;
  for (size_t I = 1; I + 1 < Tokens.size(); ++I) {
    const StringRef Word = Tokens[I].in(Code);
    Includes |= Tokens[I - 1].StartsDirective && Word == "include";
    HasMain |= Word == "main" && Tokens[I - 1].is(clang::tok::raw_identifier) &&
               Tokens[I + 1].is(clang::tok::l_paren);
    // An ellipsis where a statement should be stands for code left out.
    if (Word == "..." && !Tokens[I].InDirective &&
        Tokens[I - 1].isOneOf(clang::tok::semi, clang::tok::l_brace,
                              clang::tok::r_brace, clang::tok::comment))
      return false;
  }
  return Includes && HasMain;
}

std::vector<MarkdownProgram> findPrograms(StringRef Page) {
  if (!Page.contains("main"))
    return {};
  BlockCollector Collector{Page};
  const MD_PARSER Parser{.flags = MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS,
                         .enter_block = enterBlock,
                         .leave_block = leaveBlock,
                         .enter_span = ignoreSpan,
                         .leave_span = ignoreSpan,
                         .text = addText};
  // md4c would take a byte order mark for text before the first fence.
  const StringRef Body = Page.substr(Collector.Lines[0].Begin);
  md_parse(Body.data(), Body.size(), &Parser, &Collector);
  llvm::erase_if(Collector.Blocks, [&](const MarkdownProgram &Block) {
    return !isWholeProgram(Block.Code);
  });
  return Collector.Blocks;
}

std::string markdownBlockName(StringRef PagePath, size_t Index, bool IsC) {
  PagePath.consume_back(".md");
  return (PagePath + ProgramMarker + Twine(Index) + (IsC ? ".c.cpp" : ".cpp"))
      .str();
}

size_t markdownBlockIndex(StringRef BlockName) {
  return std::stoul(BlockName.rsplit(ProgramMarker).second.str());
}

bool isMarkdownBlock(StringRef Path) { return pageOf(Path) != Path; }

bool isMarkdownBlockInC(StringRef Path) {
  return isMarkdownBlock(Path) && Path.ends_with(".c.cpp");
}

StringRef pageOf(StringRef Path) {
  const size_t Marker = Path.rfind(ProgramMarker);
  if (Marker == StringRef::npos || Path.substr(Marker).contains('/'))
    return Path;
  return Path.take_front(Marker + ProgramMarker.find('#'));
}

void moveToPage(Finding &Found, const MarkdownProgram &Program,
                Hash PageDigest) {
  const std::string Block = Found.Where.Path;
  const std::string PagePath = pageOf(Block).str();
  const auto Move = [&](Place &Where) {
    if (Where.Path == Block)
      Where = {PagePath, Where.Line + Program.LinesBefore, Where.Column,
               Where.Offset + Program.Begin};
  };
  Move(Found.Where);
  for (FindingNote &Note : Found.Notes)
    Move(Note.Where);
  for (FileEdits &Change : Found.Fix) {
    if (Change.Path != Block)
      continue;
    Change.Path = PagePath;
    Change.Basis = PageDigest;
    for (fixits::Edit &Each : Change.Edits) {
      Each.Begin += Program.Begin;
      Each.End += Program.Begin;
    }
  }
}

} // namespace canntidy
