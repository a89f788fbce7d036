// Fills report/Page.html with the findings as JSON, which its script shows.

#include "driver/report/Report.h"
#include "driver/report/Sources.h"
#include "driver/support/Paths.h"
#include "llvm/Support/JSON.h"

using llvm::json::Array;

namespace canntidy {
namespace {

/// Paths, checks and messages repeat, so findings hold indexes into a list.
class StringTable {
public:
  size_t add(StringRef Text) {
    const auto [Known, IsNew] = Indexes.try_emplace(Text, Texts.size());
    if (IsNew)
      Texts.emplace_back(asUtf8(Text));
    return Known->second;
  }
  Array take() { return std::move(Texts); }

private:
  StringMap<size_t> Indexes;
  Array Texts;
};

} // namespace

static StringRef operatorName(StringRef Path) {
  const StringRef Operator = clang::tidy::cann::operatorOf(Path);
  return Operator.empty() ? "." : Operator;
}

static std::string shown(StringRef Line) {
  return printable(Line.rtrim("\r\n").take_front(LongestQuote));
}

static std::string proposedDiff(const Finding &Found,
                                ReportedSources &Sources) {
  constexpr size_t LongestDiff = 4000;
  if (!Sources.canShowFix(Found))
    return {};
  std::string Diff;
  for (const FileEdits &Change : Found.Fix) {
    const fixits::Line &Edited =
        Sources.of(Change.Path).Lines.at(Change.Edits.front().Begin);
    if (Edited.End - Edited.Begin > LongestDiff)
      return Diff + "@ a line too long to show\n";
    fixits::EditSet Edits;
    Edits.add(Change.Edits);
    for (const LineChange &Lines :
         Sources.of(Change.Path).Diff.changes(Edits)) {
      Diff += "@ " + printable(filename(Change.Path)) + ":" +
              std::to_string(Lines.FirstLine + 1) + "\n";
      for (const std::string &Line : Lines.Removed)
        Diff += "-" + shown(Line) + "\n";
      for (const std::string &Line : Lines.Added)
        Diff += "+" + shown(Line) + "\n";
      if (Diff.size() > LongestDiff)
        return Diff + "@ and more\n";
    }
  }
  return Diff;
}

/// The lines around \p Where: the first one's number, and their text.
static std::pair<unsigned, std::string> excerpt(const Place &Where,
                                                ReportedSources &Sources) {
  const fixits::Lines &Lines = Sources.of(Where.Path).Lines;
  const unsigned First = std::max(Where.Line, 2U) - 1;
  Strings Shown;
  for (unsigned Line = First; Line <= std::min(Where.Line + 1, Lines.size());
       ++Line)
    Shown.push_back(shown(Lines.text(Line - 1)));
  return {First, llvm::join(Shown, "\n")};
}

static std::string notesOf(const Finding &Found) {
  Strings Notes;
  for (const FindingNote &Note : Found.Notes)
    Notes.push_back(displayPath(Note.Where.Path) + ":" +
                    std::to_string(Note.Where.Line) + ": " + Note.Message);
  if (!Found.FixNote.empty())
    Notes.push_back(Found.FixNote);
  return llvm::join(Notes, "\n");
}

static std::string dataOf(const Report &Result) {
  StringTable Table;
  ReportedSources Sources;
  std::string Data;
  llvm::raw_string_ostream Out(Data);
  llvm::json::OStream Json(Out);
  const auto WriteRows = [&](const Findings &All, StringRef State) {
    for (const Finding &Found : All) {
      const std::string Path = displayPath(Found.Where.Path);
      auto [FirstLine, Source] = excerpt(Found.Where, Sources);
      Json.value(Array{
          Table.add(Path), Table.add(operatorName(Path)),
          Table.add(Found.Check), Table.add(nameOf(Found.severity())),
          Table.add(nameOf(Found.Kind)), Table.add(State),
          Table.add(Found.Message), Table.add(notesOf(Found)), Found.Where.Line,
          FirstLine, std::move(Source), proposedDiff(Found, Sources)});
    }
  };
  Json.object([&] {
    Json.attribute("title", asUtf8(filename(workingDirectory())));
    Json.attribute("summary",
                   asUtf8(verdictOf(Result) + " " + describe(Result.Files) +
                          " " + llvm::join(Result.Notices, " ")));
    Json.attributeArray("rows", [&] {
      WriteRows(Result.Found, Result.From == Report::Kind::Budget ? "new" : "");
      WriteRows(Result.Allowed, "remaining");
    });
    Json.attribute("strings", Table.take());
  });
  return Data;
}

void writeHtml(const Report &Result, raw_ostream &Out) {
  const auto [Before, After] =
      embeddedFiles().at("report/Page.html").split("@DATA@");
  Out << Before;
  // With no `<` in it, nothing in the data can end its script element.
  const std::string Data = dataOf(Result);
  llvm::interleave(llvm::split(Data, '<'), Out, "\\u003c");
  Out << After;
}

} // namespace canntidy
