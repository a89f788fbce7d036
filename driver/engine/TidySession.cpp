#include "driver/engine/TidySession.h"
#include "fixits/Lines.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;

namespace canntidy {
namespace {

/// Turns clang-tidy's file offsets into places.
class Locator {
public:
  explicit Locator(WorkerFiles &Files) : Files(Files) {}

  std::optional<Place> place(const Remark &Message);
  void quoteLine(Finding &Found);
  std::vector<FileEdits> edits(const Remark &Message);

private:
  struct Text {
    StringRef Bytes;
    fixits::Lines Lines;
    /// The last line hashed, as one long line can hold many findings.
    std::pair<unsigned, Hash> Anchor{0, 0};
  };

  WorkerFiles &Files;
  StringMap<Text> Texts;
};

} // namespace

std::optional<Place> Locator::place(const Remark &Message) {
  const auto File = Files.read(Message.Path);
  if (!File || File->Bytes.empty())
    return std::nullopt;
  auto Known = Texts.find(File->RealPath);
  if (Known == Texts.end())
    Known = Texts
                .try_emplace(File->RealPath, File->Bytes,
                             fixits::Lines(File->Bytes))
                .first;
  const fixits::Lines &Lines = Known->second.Lines;
  if (Lines.empty())
    return std::nullopt;
  const unsigned Line = Lines.indexOf(Message.Offset);
  const unsigned Offset = std::max(Message.Offset, Lines[Line].Begin);
  return Place{File->RealPath.str(), Line + 1, Offset - Lines[Line].Begin + 1,
               Offset};
}

void Locator::quoteLine(Finding &Found) {
  Text &File = Texts.find(Found.Where.Path)->second;
  unsigned Line = Found.Where.Line - 1;
  Found.LineText = File.Lines.text(Line).take_front(LongestQuote);
  if (File.Anchor.first != Found.Where.Line) {
    while (Line > 0 && File.Lines.isBlank(Line))
      --Line;
    std::string Code = File.Lines.text(Line).str();
    llvm::erase_if(Code, [](char C) { return isWhitespace(C); });
    File.Anchor = {Found.Where.Line, hashOf(Code)};
  }
  Found.Anchor = File.Anchor.second;
}

std::vector<FileEdits> Locator::edits(const Remark &Message) {
  std::vector<FileEdits> Changes;
  for (const auto &[Path, Edits] : Message.Edits) {
    const auto File = Files.read(Path);
    if (!File)
      return {};
    llvm::sort(
        Changes.emplace_back(File->RealPath.str(), File->Digest, Edits).Edits);
  }
  std::ranges::sort(Changes, {}, &FileEdits::Path);
  return Changes;
}

TidySession::TidySession(const Settings &Config)
    : Context(std::make_unique<tidy::DefaultOptionsProvider>(
          tidy::ClangTidyGlobalOptions(), Config.Options)),
      FromCompiler(Context, nullptr, /*RemoveIncompatibleErrors=*/false),
      EngineOptions(std::make_unique<DiagnosticOptions>()),
      Engine(DiagnosticIDs::create(), *EngineOptions, &FromChecks,
             /*ShouldOwnClient=*/false) {
  Context.setDiagnosticsEngine(std::move(EngineOptions), &Engine);
}

Error TidySession::validateOptions(const Settings &Config) {
  TidySession Session(Config);
  tidy::ClangTidyOptions::OptionMap Known;
  for (const CheckInfo &Check : tidy::cann::allChecks())
    Session.create(Check)->storeOptions(Known);
  for (const StringRef Key : Config.Options.CheckOptions.keys())
    if (Key.starts_with("cann-") && !Known.contains(Key))
      return failure("unknown option '" + Key +
                     "'; `cann-tidy explain CHECK` lists a check's options");
  const std::vector<CheckDiagnostic> Problems = Session.FromChecks.take();
  return Problems.empty() ? Error::success()
                          : failure(Problems.front().Main.Text);
}

/// Clang removes the `x,` of `[x, y]` and leaves the space.
static void takeStraySpaces(FileEdits &Change, WorkerFiles &Files) {
  const StringRef Text = Files.read(Change.Path)->Bytes;
  fixits::Edit &Last = Change.Edits.back();
  if (Last.Text.empty() && Text.take_front(Last.End).ends_with(",") &&
      StringRef("[( ").contains(Text.take_front(Last.Begin).take_back()))
    Last.End += Text.substr(Last.End)
                    .take_while([](char C) { return C == ' '; })
                    .size();
}

Findings TidySession::takeFindings(WorkerFiles &Files) {
  std::vector<CheckDiagnostic> All = FromChecks.take();
  for (const tidy::ClangTidyError &Warning : FromCompiler.take())
    All.push_back({Warning.DiagnosticName, Remark::from(Warning.Message)});

  Locator Locate(Files);
  Findings Result;
  Result.reserve(All.size());
  for (const CheckDiagnostic &Reported : All) {
    const std::optional<Place> Where = Locate.place(Reported.Main);
    if (!Where)
      continue;
    Finding &Found =
        Result.emplace_back(*Where, Reported.Check, Reported.Main.Text);
    Found.Level = Reported.Level;
    Found.Rule = Reported.Rule;
    Locate.quoteLine(Found);
    Found.Fix = Locate.edits(Reported.Main);
    if (!Found.Check.starts_with("cann-")) {
      // Clang's own fix-its silence a warning, whatever the author meant.
      if (!Found.Fix.empty()) {
        takeStraySpaces(Found.Fix.front(), Files);
        Found.Kind = FixKind::Unsafe;
        Found.FixNote = "take Clang's suggestion if it is what was meant";
      }
      continue;
    }
    if (!Found.Fix.empty())
      Found.Kind = FixKind::Safe;
    for (const Remark &Note : Reported.Notes) {
      if (!Note.Edits.empty()) {
        Found.Kind = FixKind::Unsafe;
        Found.Fix = Locate.edits(Note);
        Found.FixNote = Note.Text;
      } else if (const std::optional<Place> At = Locate.place(Note)) {
        Found.Notes.push_back({*At, Note.Text});
      }
    }
  }
  return Result;
}

} // namespace canntidy
