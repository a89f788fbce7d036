#include "driver/report/Report.h"
#include "driver/support/Paths.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FormatVariadic.h"

namespace canntidy {

static void writeColoured(raw_ostream &Out, raw_ostream::Colors Colour,
                          const Twine &Text) {
  Out.changeColor(Colour, /*Bold=*/true) << Text;
  Out.resetColor();
}

static void writeLine(raw_ostream &Out, const Place &Where,
                      raw_ostream::Colors Colour, StringRef Label,
                      StringRef Message) {
  writeColoured(Out, raw_ostream::SAVEDCOLOR,
                printable(displayPath(Where.Path)) + ":" + Twine(Where.Line) +
                    ":" + Twine(Where.Column) + ": ");
  writeColoured(Out, Colour, Label + ": ");
  Out << printable(Message);
}

static void writeFinding(raw_ostream &Out, const Finding &Found,
                         StringRef Message) {
  if (!Found.Fails)
    writeLine(Out, Found.Where, raw_ostream::CYAN, "note", Message);
  else if (Found.severity() == Severity::LikelyBug)
    writeLine(Out, Found.Where, raw_ostream::RED, "error", Message);
  else
    writeLine(Out, Found.Where, raw_ostream::MAGENTA, "warning", Message);
  Out << " [" << Found.Check << "]\n";
  if (const StringRef Code = StringRef(Found.LineText).trim(); !Code.empty())
    Out << "    | " << printable(Code) << "\n";
  const auto WriteNote = [&](const Place &Where, const Twine &Text) {
    writeLine(Out, Where, raw_ostream::CYAN, "note", Text.str());
    Out << "\n";
  };
  for (const FindingNote &Note : Found.Notes)
    WriteNote(Note.Where, Note.Message);
  if (!Found.FixNote.empty())
    WriteNote(Found.Where,
              (Found.Kind == Safety::Unsafe ? "unsafe fix: " : "") +
                  Found.FixNote);
}

static StringRef causeOf(const Finding &Failure) {
  return StringRef(Failure.Message)
      .drop_back(Failure.Remedy.size())
      .rtrim("; ");
}

/// Files with one cause share a line, and each remedy is given once.
static void writeFailures(raw_ostream &Out, const Findings &All) {
  constexpr size_t MostListed = 3;
  llvm::MapVector<std::pair<StringRef, int>, std::vector<const Finding *>>
      ByCause;
  llvm::SetVector<StringRef> Remedies;
  for (const Finding &Found : All) {
    if (Found.Check != NotAnalysed)
      continue;
    ByCause[{Found.Cause == FailureKind::NoToolkit ? "" : causeOf(Found),
             Found.Fails}]
        .push_back(&Found);
    if (!Found.Remedy.empty())
      Remedies.insert(Found.Remedy);
  }
  for (const auto &[Cause, Files] : ByCause) {
    if (Files.size() <= MostListed) {
      for (const Finding *Found : Files)
        writeFinding(Out, *Found, causeOf(*Found));
      continue;
    }
    writeFinding(
        Out, *Files.front(),
        llvm::formatv("{0} (and {1} more files {2}; --format json lists them)",
                      causeOf(*Files.front()), Files.size() - 1,
                      Cause.first.empty() ? "lack a header" : "alike")
            .str());
  }
  for (const StringRef Remedy : Remedies) {
    writeColoured(Out, raw_ostream::CYAN, "not analysed: ");
    Out << Remedy << "\n";
  }
}

static std::string listOf(const std::map<std::string, size_t> &Counts) {
  Strings Parts;
  for (const auto &[Check, Count] : Counts)
    Parts.push_back(std::to_string(Count) + " " + printable(Check));
  return llvm::join(Parts, ", ");
}

void writeText(const Report &Result, raw_ostream &Out) {
  for (const auto &[Path, Counts] : Result.FixedByFile)
    Out << printable(displayPath(Path)) << ": fixed " << listOf(Counts) << "\n";
  const bool IsHook = Result.From == Report::Kind::Hook;
  const bool IsFix =
      Result.From == Report::Kind::Fix || Result.From == Report::Kind::Diff;
  std::map<std::string, size_t> OnlyCounted;
  for (const Finding &Found : Result.Found) {
    if (Found.Check == NotAnalysed)
      continue;
    if (!Found.Fails &&
        (IsHook || (IsFix && Found.severity() == Severity::Advice)))
      ++OnlyCounted[Found.Check];
    else
      writeFinding(Out, Found, Found.Message);
  }
  writeFailures(Out, Result.Found);
  if (IsHook && !OnlyCounted.empty())
    Out << "Not blocking: " << listOf(OnlyCounted)
        << ". `cann-tidy check` on the files lists them.\n";
  if (!Result.Found.empty() || !Result.FixedByFile.empty())
    Out << "\n";
  writeSummary(Result, Out);
}

} // namespace canntidy
