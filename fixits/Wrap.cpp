#include "fixits/Wrap.h"
#include "fixits/Blocks.h"
#include "fixits/Lines.h"
#include "fixits/RawTokens.h"
#include "fixits/ToolComments.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Unicode.h"
#include <map>

using namespace clang;

namespace fixits {

// clang-format needs hundreds of times its input's size in memory, and compares
// each line with each range. So it is given a file in parts, and statements
// longer than one part, which only generated code has, are not wrapped.
constexpr unsigned PartSize = 16 << 10;
constexpr unsigned LongestContext = 64 << 10;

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

/// Removes from \p Long the lines in a `clang-format off` region. clang-format
/// itself would miss a marker above the part that it is given.
static void dropUnformatted(std::vector<unsigned> &Long, const Lines &All,
                            StringRef Text) {
  std::map<unsigned, bool> IsOffFrom = {{0, false}};
  for (const RawToken &Tok : lexRaw(Text))
    if (const bool IsOff = format::isClangFormatOff(Tok.in(Text));
        IsOff || format::isClangFormatOn(Tok.in(Text)))
      IsOffFrom[Tok.Begin] = IsOff;
  std::erase_if(Long, [&](unsigned Line) {
    return std::prev(IsOffFrom.upper_bound(All[Line].Begin))->second;
  });
}

namespace {

class Statements {
public:
  Statements(const Lines &All, StringRef Text)
      : All(All), Text(Text), Tokens(lexCode(Text)), Braces(Text, Tokens) {}

  std::vector<ByteRange> onLines(ArrayRef<unsigned> Long) const;
  unsigned contextBefore(unsigned Offset) const;
  unsigned contextAfter(unsigned Offset) const;

private:
  bool endsStatement(size_t Index) const {
    return Tokens[Index].InDirective ||
           Braces.separatesStatements(Tokens[Index]);
  }
  size_t firstFrom(unsigned Offset) const {
    return llvm::partition_point(
               Tokens, [&](const RawToken &Tok) { return Tok.End <= Offset; }) -
           Tokens.begin();
  }

  bool hasSuppression(unsigned Begin, unsigned End) const;

  const Lines &All;
  StringRef Text;
  std::vector<RawToken> Tokens;
  Blocks Braces;
};

} // namespace

/// Whether a comment in or just above these bytes exempts one line from some
/// tool. A wrap would move code away from it.
bool Statements::hasSuppression(unsigned Begin, unsigned End) const {
  const unsigned First = All.indexOf(Begin);
  return exemptsOwnLine(Text.slice(Begin, End)) ||
         (First > 0 && exemptsNextLine(All.text(First - 1)));
}

/// The statements on the lines \p Long, each from its first token to the end of
/// its last line.
std::vector<ByteRange> Statements::onLines(ArrayRef<unsigned> Long) const {
  std::vector<ByteRange> Found;
  size_t Covered = 0;
  for (const unsigned Line : Long) {
    size_t First = firstFrom(All[Line].Begin);
    size_t Last = firstFrom(All[Line].End);
    if (First == Last || Tokens[First].InDirective || Last <= Covered)
      continue;
    while (First > 0 && !endsStatement(First - 1))
      --First;
    while (Last < Tokens.size() && !endsStatement(Last - 1) &&
           !Tokens[Last].InDirective)
      ++Last;
    Covered = Last;
    const unsigned Begin = Tokens[First].Begin;
    const unsigned End = All.at(Tokens[Last - 1].Begin).End;
    if (End - Begin <= PartSize && !hasSuppression(Begin, End))
      Found.emplace_back(Begin, End);
  }
  return Found;
}

/// Where the input for clang-format starts: at the unindented declaration
/// around \p Offset or, if that is too far up, at a statement in between.
unsigned Statements::contextBefore(unsigned Offset) const {
  for (size_t At = firstFrom(Offset); At > 0; --At) {
    const RawToken &Tok = Tokens[At];
    if (!endsStatement(At - 1) || Tok.InDirective)
      continue;
    const unsigned Line = All.at(Tok.Begin).Begin;
    const bool IsLabel =
        At + 1 < Tokens.size() && Tokens[At + 1].is(tok::colon);
    if (Tok.Begin == Line && Tok.is(tok::raw_identifier) && !IsLabel &&
        Tokens[At - 1].isOneOf(tok::semi, tok::r_brace))
      return Line;
    if (Offset - Tok.Begin > LongestContext)
      return Tokens[At - 1].End < Line ? Line : Tok.Begin;
  }
  return 0;
}

/// Where that input ends: with a statement some way past \p Offset.
unsigned Statements::contextAfter(unsigned Offset) const {
  constexpr unsigned Margin = 2 << 10;
  for (size_t At = firstFrom(Offset + Margin); At < Tokens.size(); ++At)
    if (endsStatement(At) || Tokens[At].End > Offset + PartSize)
      return Tokens[At].End;
  return All[All.size() - 1].Next;
}

/// What clang-format would change in \p Wanted, given the text around them.
static std::vector<Edit> reformat(const format::FormatStyle &Style,
                                  StringRef Path, StringRef Text,
                                  const Statements &Code,
                                  ArrayRef<ByteRange> Wanted) {
  const unsigned Begin = Code.contextBefore(Wanted.front().first);
  const unsigned End = Code.contextAfter(Wanted.back().second);
  std::vector<tooling::Range> Ranges;
  for (const auto &[From, To] : Wanted)
    Ranges.emplace_back(From - Begin, To - From);

  std::vector<Edit> Changes;
  for (const tooling::Replacement &Change :
       format::reformat(Style, Text.slice(Begin, End).str(), Ranges, Path))
    Changes.push_back({Begin + Change.getOffset(),
                       Begin + Change.getOffset() + Change.getLength(),
                       Change.getReplacementText().str()});
  return Changes;
}

/// Those of \p Changes within \p Statement, which excludes its indentation.
static ArrayRef<Edit> changesIn(const ByteRange &Statement,
                                ArrayRef<Edit> Changes) {
  const Edit *First = llvm::partition_point(Changes, [&](const Edit &Change) {
    return Change.Begin <= Statement.first;
  });
  return ArrayRef(First, Changes.end()).take_while([&](const Edit &Change) {
    return Change.End <= Statement.second;
  });
}

static bool altersString(const Edit &Change, const EditSet &Applied,
                         ArrayRef<ByteRange> Quoted) {
  const unsigned Origin = Applied.originOf(Change.Begin);
  const ByteRange *Around = llvm::partition_point(
      Quoted, [&](const ByteRange &Each) { return Each.second <= Origin; });
  return (Change.Begin == Change.End) != Change.Text.empty() &&
         Around != Quoted.end() && Around->first < Origin;
}

/// Adds the white-space-only \p Changes to \p Wraps, in the file's line
/// endings.
static void addSpacing(ArrayRef<Edit> Changes, StringRef Text, const Lines &All,
                       EditSet &Wraps) {
  for (Edit Change : Changes) {
    const StringRef Old = Text.slice(Change.Begin, Change.End);
    Change.Text = llvm::join(llvm::split(Change.Text, '\n'),
                             All.endingNear(All.indexOf(Change.Begin)));
    if (Old.trim().empty() && StringRef(Change.Text).trim().empty() &&
        Change.Text != Old)
      Wraps.add(Change);
  }
}

EditSet wrapLengthenedLines(StringRef Path, StringRef Edited,
                            const EditSet &Applied,
                            ArrayRef<ByteRange> Quoted) {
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
  Style->RawStringFormats.clear();
  Style->ReflowComments = format::FormatStyle::RCS_Never;
  Style->LineEnding = format::FormatStyle::LE_LF;
  dropUnformatted(Long, All, Edited);

  const Statements Code(All, Edited);
  const std::vector<ByteRange> Wanted = Code.onLines(Long);
  EditSet Wraps;
  for (ArrayRef Rest = Wanted; !Rest.empty();) {
    const auto Part = Rest.take_while([&](const ByteRange &Each) {
      return Each.first < Rest.front().first + PartSize;
    });
    Rest = Rest.drop_front(Part.size());
    const std::vector<Edit> Proposed =
        reformat(*Style, Path, Edited, Code, Part);
    for (const ByteRange &Statement : Part) {
      const ArrayRef<Edit> Changes = changesIn(Statement, Proposed);
      if (llvm::none_of(Changes, [&](const Edit &Change) {
            return altersString(Change, Applied, Quoted);
          }))
        addSpacing(Changes, Edited, All, Wraps);
    }
  }
  return Wraps;
}

} // namespace fixits
