#include "driver/report/Diff.h"

namespace canntidy {

DiffLines::DiffLines(StringRef Text) : Text(Text), Starts{0} {
  while (Starts.back() < Text.size())
    Starts.push_back(std::min(Text.find('\n', Starts.back()), Text.size() - 1) +
                     1);
}

unsigned DiffLines::lineOf(unsigned Offset) const {
  const unsigned Line = llvm::upper_bound(Starts, Offset) - Starts.begin() - 1;
  return std::min(Line, std::max(size(), 1U) - 1);
}

std::vector<LineChange> DiffLines::changes(const fixits::EditSet &Edits) const {
  std::vector<LineChange> Changes;
  for (auto Edit = Edits.begin(); Edit != Edits.end();) {
    const unsigned First = lineOf(Edit->Begin);
    unsigned Last = First;
    unsigned Copied = Starts[First];
    std::string Edited;
    for (; Edit != Edits.end() && lineOf(Edit->Begin) <= Last; ++Edit) {
      Edited += Text.slice(Copied, Edit->Begin);
      Edited += Edit->Text;
      Copied = Edit->End;
      Last = lineOf(Edit->End);
    }
    unsigned OldEnd = std::min(Last + 1, size());
    Edited += Text.slice(Copied, Starts[OldEnd]);

    // Drop the leading and trailing lines that the edits leave unchanged.
    const DiffLines New(Edited);
    unsigned Same = 0;
    unsigned NewEnd = New.size();
    while (First + Same < OldEnd && Same < NewEnd &&
           line(First + Same) == New.line(Same))
      ++Same;
    while (First + Same < OldEnd && Same < NewEnd &&
           line(OldEnd - 1) == New.line(NewEnd - 1)) {
      --OldEnd;
      --NewEnd;
    }
    LineChange Change{First + Same};
    for (unsigned I = First + Same; I < OldEnd; ++I)
      Change.Removed.push_back(line(I).str());
    for (unsigned I = Same; I < NewEnd; ++I)
      Change.Added.push_back(New.line(I).str());
    if (Change.Removed != Change.Added)
      Changes.push_back(std::move(Change));
  }
  return Changes;
}

/// A file name for a `---` or `+++` line, quoted as git would quote it.
static std::string headerName(const Twine &Name) {
  const std::string Plain = Name.str();
  const auto IsSpecial = [](char C) {
    return C == '"' || C == '\\' || (llvm::isASCII(C) && !llvm::isPrint(C));
  };
  if (llvm::none_of(Plain, IsSpecial))
    return StringRef(Plain).contains(' ') ? Plain + "\t" : Plain;
  std::string Quoted;
  llvm::raw_string_ostream(Quoted).write_escaped(Plain);
  return '"' + Quoted + '"';
}

static void writeLine(raw_ostream &Out, char Sign, StringRef Line) {
  if (Sign != ' ')
    Out.changeColor(Sign == '+' ? raw_ostream::GREEN : raw_ostream::RED);
  Out << Sign << Line;
  if (Sign != ' ')
    Out.resetColor();
  if (!Line.ends_with("\n"))
    Out << "\n\\ No newline at end of file\n";
}

static std::string rangeOf(unsigned First, unsigned Count) {
  return (Twine(Count == 0 ? First : First + 1) + "," + Twine(Count)).str();
}

void DiffLines::writeUnified(StringRef Name, const fixits::EditSet &Edits,
                             raw_ostream &Out) const {
  constexpr unsigned Context = 3;
  const auto EndOf = [](const LineChange &Change) -> unsigned {
    return Change.FirstLine + Change.Removed.size();
  };
  Out << "--- " << headerName("a/" + Name) << "\n+++ "
      << headerName("b/" + Name) << "\n";
  const std::vector<LineChange> All = changes(Edits);
  unsigned Shift = 0;
  for (ArrayRef<LineChange> Rest = All; !Rest.empty();) {
    size_t Count = 1;
    while (Count < Rest.size() &&
           Rest[Count].FirstLine <= EndOf(Rest[Count - 1]) + (2 * Context))
      ++Count;
    const ArrayRef<LineChange> Hunk = Rest.take_front(Count);
    Rest = Rest.drop_front(Count);

    unsigned Line =
        Hunk.front().FirstLine - std::min(Hunk.front().FirstLine, Context);
    const unsigned End = std::min(EndOf(Hunk.back()) + Context, size());
    unsigned Growth = 0;
    for (const LineChange &Change : Hunk)
      Growth += Change.Added.size() - Change.Removed.size();
    Out << "@@ -" << rangeOf(Line, End - Line) << " +"
        << rangeOf(Line + Shift, End - Line + Growth) << " @@\n";
    Shift += Growth;
    for (const LineChange &Change : Hunk) {
      for (; Line < Change.FirstLine; ++Line)
        writeLine(Out, ' ', line(Line));
      for (const std::string &Removed : Change.Removed)
        writeLine(Out, '-', Removed);
      for (const std::string &Added : Change.Added)
        writeLine(Out, '+', Added);
      Line = EndOf(Change);
    }
    for (; Line < End; ++Line)
      writeLine(Out, ' ', line(Line));
  }
}

} // namespace canntidy
