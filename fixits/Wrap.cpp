#include "fixits/Wrap.h"
#include "fixits/Lines.h"
#include "fixits/RawTokens.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Unicode.h"
#include <map>

using namespace clang;

namespace fixits {

static unsigned widthOf(StringRef Line) {
  const int Width = llvm::sys::unicode::columnWidthUTF8(Line);
  return Width < 0 ? Line.size() : Width;
}

static std::vector<unsigned> lengthenedLines(const Lines &Edited,
                                             const EditSet &Applied) {
  std::map<unsigned, int> Growth;
  int Shift = 0;
  for (const Edit &E : Applied) {
    const int Change =
        static_cast<int>(E.Text.size()) - static_cast<int>(E.End - E.Begin);
    Growth[Edited.indexOf(E.Begin + Shift)] += Change;
    Shift += Change;
  }
  std::vector<unsigned> Longer;
  for (const auto &[Line, Change] : Growth)
    if (Change > 0)
      Longer.push_back(Line);
  return Longer;
}

/// For each token, whether a statement ends with it.
static std::vector<bool> statementEnds(ArrayRef<RawToken> Tokens) {
  std::vector<bool> Ends;
  // For each open brace, the parentheses open inside it.
  SmallVector<unsigned> Parentheses = {0};
  for (const RawToken &Tok : Tokens) {
    bool IsEnd = Tok.InDirective;
    if (!Tok.InDirective) {
      if (Tok.is(tok::r_brace) && Parentheses.size() > 1)
        Parentheses.pop_back();
      Parentheses.back() += Tok.is(tok::l_paren);
      Parentheses.back() -= Tok.is(tok::r_paren) && Parentheses.back() > 0;
      IsEnd = Tok.isOneOf(tok::semi, tok::l_brace, tok::r_brace) &&
              Parentheses.back() == 0;
      if (Tok.is(tok::l_brace))
        Parentheses.push_back(0);
    }
    Ends.push_back(IsEnd);
  }
  return Ends;
}

/// From the first token of the statement on each of \p Long to the end of its
/// last line.
static std::vector<tooling::Range>
statementsOn(ArrayRef<unsigned> Long, const Lines &All, StringRef Text) {
  const std::vector<RawToken> Tokens = lexCode(Text);
  const std::vector<bool> Ends = statementEnds(Tokens);
  const auto FirstFrom = [&](unsigned Offset) -> size_t {
    return llvm::partition_point(
               Tokens, [&](const RawToken &Tok) { return Tok.End <= Offset; }) -
           Tokens.begin();
  };
  std::vector<tooling::Range> Statements;
  size_t Covered = 0;
  for (const unsigned Line : Long) {
    size_t First = FirstFrom(All[Line].Begin);
    size_t Last = FirstFrom(All[Line].End);
    if (First == Last || Tokens[First].InDirective || Last <= Covered)
      continue;
    while (First > 0 && !Ends[First - 1])
      --First;
    while (Last < Tokens.size() && !Ends[Last - 1] && !Tokens[Last].InDirective)
      ++Last;
    Covered = Last;
    const unsigned Begin = Tokens[First].Begin;
    Statements.emplace_back(Begin, All.at(Tokens[Last - 1].Begin).End - Begin);
  }
  return Statements;
}

static unsigned endOf(const tooling::Range &Bytes) {
  return Bytes.getOffset() + Bytes.getLength();
}

/// clang-format compares each line with each range, so many become a few wide
/// ones.
static std::vector<tooling::Range>
fewRangesOver(ArrayRef<tooling::Range> Statements) {
  constexpr size_t MostRanges = 256;
  const size_t Step = llvm::divideCeil(Statements.size(), MostRanges);
  std::vector<tooling::Range> Ranges;
  for (size_t First = 0; First < Statements.size(); First += Step) {
    const auto Group = Statements.drop_front(First).take_front(Step);
    const unsigned Begin = Group.front().getOffset();
    Ranges.emplace_back(Begin, endOf(Group.back()) - Begin);
  }
  return Ranges;
}

/// The indentation before a statement is not inside it.
static bool isInsideOneOf(ArrayRef<tooling::Range> Statements,
                          const tooling::Range &Changed) {
  const auto *Next =
      llvm::partition_point(Statements, [&](const tooling::Range &Statement) {
        return Statement.getOffset() < Changed.getOffset();
      });
  return Next != Statements.begin() && std::prev(Next)->contains(Changed);
}

EditSet wrapLengthenedLines(StringRef Path, StringRef Edited,
                            const EditSet &Applied) {
  const Lines All(Edited);
  std::vector<unsigned> Long =
      All.empty() ? std::vector<unsigned>() : lengthenedLines(All, Applied);
  if (Long.empty())
    return {};
  std::optional<format::FormatStyle> Style = llvm::expectedToOptional(
      format::getStyle("file", Path, "none", "", nullptr,
                       /*AllowUnknownOptions=*/true,
                       [](const llvm::SMDiagnostic &, void *) {}));
  if (!Style || Style->DisableFormat || Style->ColumnLimit == 0)
    return {};
  std::erase_if(Long, [&](unsigned Line) {
    return widthOf(All.text(Line)) <= Style->ColumnLimit;
  });
  if (Long.empty())
    return {};
  Style->BreakStringLiterals = false;
  Style->ReflowComments = format::FormatStyle::RCS_Never;
  Style->LineEnding = format::FormatStyle::LE_LF;

  const std::vector<tooling::Range> Statements =
      statementsOn(Long, All, Edited);
  const auto IsSpace = [](StringRef Text) { return Text.trim().empty(); };
  EditSet Wraps;
  for (const tooling::Replacement &Change :
       format::reformat(*Style, Edited, fewRangesOver(Statements), Path)) {
    const tooling::Range Changed(Change.getOffset(), Change.getLength());
    const StringRef Old =
        Edited.substr(Changed.getOffset(), Changed.getLength());
    if (!IsSpace(Old) || !IsSpace(Change.getReplacementText()) ||
        !isInsideOneOf(Statements, Changed))
      continue;
    const std::string Spaces =
        llvm::join(llvm::split(Change.getReplacementText(), '\n'),
                   All.endingNear(All.indexOf(Changed.getOffset())));
    if (Spaces != Old)
      Wraps.add(Edit{Changed.getOffset(),
                     Changed.getOffset() + Changed.getLength(), Spaces});
  }
  return Wraps;
}

void addWraps(StringRef Path, StringRef Text,
              ArrayRef<std::vector<Edit> *> Fixes, EditSet &Applied) {
  std::map<unsigned, std::vector<Edit> *> FixAt;
  for (std::vector<Edit> *Fix : Fixes)
    if (Applied.add(*Fix))
      for (const Edit &E : *Fix)
        FixAt[E.Begin] = Fix;
  if (FixAt.empty())
    return;
  const std::string Edited = Applied.applyTo(Text);
  std::vector<Edit> Wraps;
  for (Edit Wrap : wrapLengthenedLines(Path, Edited, Applied)) {
    const StringRef Spaces = StringRef(Edited).slice(Wrap.Begin, Wrap.End);
    Wrap.Begin = Applied.originOf(Wrap.Begin);
    Wrap.End = Wrap.Begin + Spaces.size();
    // Spaces that a fix itself wrote are not in the text to be replaced.
    if (Text.slice(Wrap.Begin, Wrap.End) != Spaces || !Applied.admits(Wrap))
      continue;
    auto Nearest = FixAt.lower_bound(Wrap.Begin);
    if (Nearest == FixAt.end() ||
        (Nearest != FixAt.begin() &&
         Wrap.Begin - std::prev(Nearest)->first < Nearest->first - Wrap.Begin))
      --Nearest;
    Nearest->second->push_back(Wrap);
    Wraps.push_back(std::move(Wrap));
  }
  Applied.add(Wraps);
}

} // namespace fixits
