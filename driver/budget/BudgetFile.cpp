#include "driver/budget/BudgetFile.h"
#include "fixits/Lines.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace canntidy {

constexpr llvm::StringLiteral Header = "# cann-tidy budget, format ";
constexpr llvm::StringLiteral ReleaseMark = "# release ";
constexpr llvm::StringLiteral CoverageMark = "# covers ";
constexpr llvm::StringLiteral LesserMark = "\twarning";
/// Shows that the file is whole, and stops editors trimming the last blanks.
constexpr llvm::StringLiteral Footer = "# end";

static std::string escape(StringRef Path) {
  const bool IsUtf8 = llvm::json::isUTF8(Path);
  std::string Result;
  for (const char C : Path)
    if (llvm::isASCII(C) ? !llvm::isPrint(C) || StringRef("%#<").contains(C)
                         : !IsUtf8)
      Result += "%" + llvm::toHex(StringRef(&C, 1));
    else
      Result += C;
  return Result;
}

static std::optional<std::string> unescape(StringRef Text) {
  std::string Result;
  while (!Text.empty()) {
    std::string Byte(1, Text.front());
    const bool IsEscape = Text.consume_front("%");
    if (IsEscape &&
        (Text.size() < 2 || !llvm::tryGetFromHex(Text.take_front(2), Byte)))
      return std::nullopt;
    Result += Byte;
    Text = Text.drop_front(IsEscape ? 2 : 1);
  }
  return Result;
}

static std::optional<Fingerprint> parseEntry(StringRef Line) {
  const bool IsLesser = Line.consume_back(LesserMark);
  llvm::SmallVector<StringRef> Fields;
  Line.split(Fields, '\t');
  if (Fields.size() != 3)
    return std::nullopt;
  const std::optional<std::string> Path = unescape(Fields[0]);
  const auto [OfLine, OfStatement] = Fields[2].split('-');
  Fingerprint Entry{Path.value_or(""), Fields[1].str(), 0, 0, IsLesser};
  if (Entry.Path.empty() || Entry.Check.empty() ||
      OfLine.getAsInteger(16, Entry.Line) ||
      OfStatement.getAsInteger(16, Entry.Statement))
    return std::nullopt;
  return Entry;
}

Expected<BudgetFile> BudgetFile::parse(StringRef Text) {
  const fixits::Lines Lines(Text);
  StringRef First = Lines.empty() ? "" : Lines.text(0).rtrim();
  if (Text.contains("\n<<<<<<<") || First.starts_with("<<<<<<<"))
    return failure("it has merge conflict markers; keep the entries of both "
                   "sides, then run `cann-tidy budget --update`");
  if (!First.consume_front(Header))
    return failure("line 1 does not start with '" + Header.rtrim() + "'");
  if (!llvm::is_contained({"1", "2", "3"}, First))
    return failure("it has format " + First +
                   ", which needs a newer cann-tidy");

  BudgetFile Result;
  Result.Format = static_cast<BudgetFormat>(First.front() - '0');
  const bool RecordsCoverage = Result.Format >= BudgetFormat::Three;
  if (!RecordsCoverage)
    Result.Covered = Coverage::ofFirstRelease();
  Result.LineEnd = Lines.endingNear(0) == "\r\n" ? "\r\n" : "\n";
  Result.BlanksAtEnd = 0;
  bool IsComplete = false;
  for (unsigned Index = 1; Index < Lines.size(); ++Index) {
    StringRef Line = Lines.text(Index).rtrim();
    IsComplete |= Line == Footer;
    if (Line.empty())
      Result.BlanksAtEnd += !IsComplete;
    else if (RecordsCoverage && Line.consume_front(ReleaseMark))
      Result.Release = Line;
    else if (RecordsCoverage && Line.contains('\t') &&
             Line.consume_front(CoverageMark))
      Result.Covered.addLine(Line);
    else if (std::optional<Fingerprint> Entry = parseEntry(Line))
      Result.Rows.push_back(
          {std::move(*Entry), std::exchange(Result.BlanksAtEnd, 0)});
    else if (Line != Footer)
      return failure(
          "line " + Twine(Index + 1) +
          " is not a path, a check and a fingerprint with tabs between");
  }
  if (!IsComplete)
    return failure("it is cut short: the line '" + Footer + "' is missing");
  if (!std::ranges::is_sorted(Result.Rows, {}, &Row::Entry))
    std::ranges::sort(Result.Rows, {}, &Row::Entry);
  return Result;
}

std::string BudgetFile::text() const {
  std::string Text;
  const auto AddLine = [&](unsigned BlanksBefore, const Twine &Line) {
    for (unsigned I = 0; I < BlanksBefore; ++I)
      Text += LineEnd;
    Text += (Line + LineEnd).str();
  };
  AddLine(0, Header + Twine(static_cast<int>(Format)));
  if (Format >= BudgetFormat::Three) {
    if (!Release.empty())
      AddLine(0, ReleaseMark + Release);
    for (const std::string &Line : Covered.lines())
      AddLine(0, CoverageMark + Line);
  }
  for (const auto &[Entry, Blanks] : Rows)
    AddLine(Blanks,
            llvm::formatv("{0}\t{1}\t{2:x-8}-{3:x-8}{4}", escape(Entry.Path),
                          Entry.Check, Entry.Line, Entry.Statement,
                          Entry.IsLesser ? StringRef(LesserMark) : ""));
  AddLine(BlanksAtEnd, Footer);
  return Text;
}

std::vector<Fingerprint> BudgetFile::entries() const {
  const auto Entries = llvm::map_range(Rows, std::mem_fn(&Row::Entry));
  return {Entries.begin(), Entries.end()};
}

void BudgetFile::assign(std::vector<Fingerprint> Entries) {
  llvm::sort(Entries);
  const std::vector<Row> OldRows = std::exchange(Rows, {});
  auto Old = OldRows.begin();
  // The blank lines of entries that have gone, which a new entry may use.
  unsigned Spare = 0;
  for (Fingerprint &Entry : Entries) {
    for (; Old != OldRows.end() && Old->Entry < Entry; ++Old)
      Spare += Old->BlanksBefore;
    if (Old != OldRows.end() && Old->Entry == Entry)
      Spare += (Old++)->BlanksBefore;
    Rows.push_back({std::move(Entry), std::max(std::exchange(Spare, 0), 1U)});
  }
  for (; Old != OldRows.end(); ++Old)
    Spare += Old->BlanksBefore;
  BlanksAtEnd += Spare;
}

} // namespace canntidy
