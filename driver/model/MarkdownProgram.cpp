#include "driver/model/MarkdownProgram.h"
#include "checks/analysis/Layout.h"
#include "fixits/Lines.h"
#include "fixits/RawTokens.h"
#include <cmark.h>

namespace canntidy {

using clang::tidy::cann::ProgramMarker;

static std::string unquoted(StringRef Text, unsigned Depth) {
  std::string Code = Text.str();
  for (const fixits::Line &Line : fixits::Lines(Text))
    for (unsigned Marks = 0; Marks < Depth; ++Marks)
      if (const size_t At = Code.find_first_not_of(" \t", Line.Begin);
          At < Line.End && Code[At] == '>')
        Code[At] = ' ';
  return Code;
}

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
  // HTML would swallow a fence directly after <details>. Only line numbers are
  // taken from the parse, so it can have a copy with no tags.
  std::string Plain = Page.str();
  std::ranges::replace(Plain, '<', '_');

  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> Document(
      cmark_parse_document(Plain.data(), Plain.size(), CMARK_OPT_DEFAULT),
      cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> Nodes(
      cmark_iter_new(Document.get()), cmark_iter_free);

  const fixits::Lines Lines(Page);
  std::vector<MarkdownProgram> Programs;
  unsigned QuoteDepth = 0;
  while (cmark_iter_next(Nodes.get()) != CMARK_EVENT_DONE) {
    cmark_node *Node = cmark_iter_get_node(Nodes.get());
    if (cmark_node_get_type(Node) == CMARK_NODE_BLOCK_QUOTE)
      QuoteDepth +=
          cmark_iter_get_event_type(Nodes.get()) == CMARK_EVENT_ENTER ? 1 : -1;
    const std::string Language =
        llvm::getToken(cmark_node_get_fence_info(Node)).first.lower();
    const size_t Length = StringRef(cmark_node_get_literal(Node)).count('\n');
    if (Length == 0 ||
        !llvm::is_contained({"cpp", "c++", "cxx", "cc", "c"}, Language))
      continue;
    const unsigned First = cmark_node_get_start_line(Node);
    MarkdownProgram Block{Lines[First].Begin, Lines[First + Length - 1].Next,
                          First};
    Block.Code = unquoted(Page.slice(Block.Begin, Block.End), QuoteDepth);
    Block.IsC = Language == "c" && !StringRef(Block.Code).contains("std::");
    if (isWholeProgram(Block.Code))
      Programs.push_back(std::move(Block));
  }
  return Programs;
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
