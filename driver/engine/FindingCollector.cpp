#include "driver/engine/FindingCollector.h"
#include "fixits/RawTokens.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;

namespace canntidy {

std::optional<Place> FindingCollector::placeOf(StringRef Path,
                                               unsigned Offset) {
  const auto File = Files.read(Path);
  if (!File)
    return std::nullopt;
  auto Known = Texts.find(File->RealPath);
  if (Known == Texts.end())
    Known = Texts.try_emplace(File->RealPath, fixits::Lines(File->Bytes)).first;
  const fixits::Lines &Lines = Known->second.Lines;
  if (Lines.empty())
    return std::nullopt;
  const unsigned Line = Lines.indexOf(Offset);
  Offset = std::max(Offset, Lines[Line].Begin);
  return Place{File->RealPath.str(), Line + 1, Offset - Lines[Line].Begin + 1,
               Offset};
}

/// How much of \p Rest, a line from a finding's place on, the finding is about:
/// a token, a pair of brackets, a printf conversion, or the spaces that end the
/// line.
static unsigned lengthAt(const std::string &Rest) {
  if (Rest.starts_with('%'))
    return std::min(Rest.size() - 1,
                    Rest.find_first_of("diouxXeEfFgGaAcspn\"")) +
           1;
  const std::vector<fixits::RawToken> Tokens = fixits::lexRaw(Rest);
  int Depth = 0;
  for (const fixits::RawToken &Tok : Tokens) {
    Depth += Tok.nesting();
    if (Depth <= 0 && !Tok.InDirective)
      return Tok.End;
  }
  return Tokens.empty() || Tokens.front().InDirective ? Rest.size()
                                                      : Tokens.front().End;
}

/// Returns null if \p Path is unreadable or empty.
Finding *FindingCollector::add(StringRef Path, unsigned Offset, StringRef Check,
                               StringRef Message) {
  const std::optional<Place> Where = placeOf(Path, Offset);
  if (!Where)
    return nullptr;
  Finding &Found = Collected.emplace_back(*Where, Check.str(), Message.str());
  Text &File = Texts.find(Where->Path)->second;
  unsigned Line = Where->Line - 1;
  Found.LineText = File.Lines.text(Line).take_front(LongestQuote);
  Found.Length = lengthAt(
      File.Lines.text(Line).substr(Where->Column - 1, LongestQuote).str());
  if (File.Anchor.first != Where->Line) {
    while (Line > 0 && File.Lines.isBlank(Line))
      --Line;
    std::string Code = File.Lines.text(Line).str();
    llvm::erase_if(Code, [](char C) { return isWhitespace(C); });
    File.Anchor = {Where->Line, hashOf(Code)};
  }
  Found.Anchor = File.Anchor.second;
  return &Found;
}

/// Keeps Found.Fix sorted by path. The caller adds each file's edits in order.
void FindingCollector::addEdit(Finding &Found, StringRef Path,
                               fixits::Edit Change) {
  const auto File = Files.read(Path);
  if (!File)
    return;
  auto At = std::ranges::lower_bound(Found.Fix, File->RealPath,
                                     std::less<StringRef>(), &FileEdits::Path);
  if (At == Found.Fix.end() || At->Path != File->RealPath)
    At = Found.Fix.insert(At, {File->RealPath.str(), File->Digest});
  At->Edits.push_back(std::move(Change));
}

void FindingCollector::accept(std::vector<tidy::cann::CheckFinding> Reported,
                              const SourceManager &SM,
                              const tidy::cann::TranslationUnit *) {
  if (!Nolint)
    Nolint.emplace(SM);
  for (auto &[Check, Loc, Message, Mend, More] : Reported) {
    if (SM.isInSystemHeader(Loc) || Nolint->cover(Loc, {std::string(Check)}))
      continue;
    SmallString<128> Escaped;
    EscapeStringForDiagnostic(Message, Escaped);
    const SourceLocation InFile = SM.getFileLoc(Loc);
    Finding *Found =
        add(SM.getFilename(InFile), SM.getFileOffset(InFile), Check, Escaped);
    if (!Found)
      continue;
    Found->Level = More.Level;
    Found->Rule = More.Rule;
    for (const tidy::cann::Note &Extra : More.Notes)
      if (const std::optional<Place> At =
              placeOf(SM.getFilename(Extra.Loc), SM.getFileOffset(Extra.Loc)))
        Found->Notes.push_back({*At, Extra.Message});
    Found->Kind = Mend.safety();
    Found->FixNote = std::move(Mend.Caveat);
    for (auto &[File, Change] : Mend.Edits)
      addEdit(*Found, SM.getFileEntryRefForID(File)->getName(),
              std::move(Change));
  }
  for (const tooling::Diagnostic &Problem :
       std::exchange(Nolint->Misplaced, {}))
    add(Problem);
}

/// Clang's fix-it removes the `x,` of `[x, y]` and leaves the space after it.
static void takeStraySpaces(fixits::Edit &Removal, StringRef Text) {
  if (Removal.Text.empty() && Text.take_front(Removal.End).ends_with(",") &&
      StringRef("[( ").contains(Text.take_front(Removal.Begin).take_back()))
    Removal.End += Text.substr(Removal.End)
                       .take_while([](char C) { return C == ' '; })
                       .size();
}

void FindingCollector::add(const tooling::Diagnostic &Warning) {
  const tooling::DiagnosticMessage &Main = Warning.Message;
  Finding *Found =
      add(Main.FilePath, Main.FileOffset, Warning.DiagnosticName, Main.Message);
  if (!Found)
    return;
  for (const auto &[Path, Replacements] : Main.Fix)
    for (const tooling::Replacement &Each : Replacements)
      addEdit(*Found, Path,
              {Each.getOffset(), Each.getOffset() + Each.getLength(),
               Each.getReplacementText().str()});
  if (Found->Fix.empty())
    return;
  FileEdits &First = Found->Fix.front();
  takeStraySpaces(First.Edits.back(), Files.read(First.Path)->Bytes);
  // Clang's own fix-its silence a warning, whatever the author meant.
  Found->Kind = Safety::Unsafe;
  Found->FixNote = "take Clang's suggestion if it is what was meant";
}

Findings FindingCollector::take() {
  Nolint.reset();
  Texts.clear();
  return std::exchange(Collected, {});
}

} // namespace canntidy
