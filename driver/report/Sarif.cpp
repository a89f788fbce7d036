#include "Version.h"
#include "driver/model/Fingerprint.h"
#include "driver/report/Report.h"
#include "driver/report/Sources.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using llvm::json::Array;
using llvm::json::Object;

namespace canntidy {
namespace {

class SarifWriter {
public:
  explicit SarifWriter(const Report &Result) : Result(Result) {}

  void write(llvm::raw_ostream &Out);

private:
  Object position(StringRef Path, unsigned Offset, StringRef Edge);
  Object location(const Place &Where);
  Object fix(const Finding &Found);
  Object result(const Finding &Found, const Fingerprint &Print);
  void writeResults(llvm::json::OStream &Json);

  const Report &Result;
  ReportedSources Sources;
  StringMap<size_t> RuleIndex;
  std::map<Fingerprint, unsigned> Occurrences;
};

} // namespace

static std::string toUri(StringRef Path) {
  std::string Uri;
  for (const char C : Path)
    if (llvm::isAlnum(C) || StringRef("/-._~").contains(C))
      Uri += C;
    else
      Uri += "%" + llvm::toHex(StringRef(&C, 1));
  return Uri;
}

static Object artifact(StringRef Path) {
  return Object{{"uri", toUri(displayPath(Path))}, {"uriBaseId", "SRCROOT"}};
}

/// Escapes what SARIF would read as a placeholder (`{0}`) or a link (`[a](b)`).
static Object message(StringRef Plain) {
  std::string Text;
  const bool HasLink = Plain.contains("](");
  for (const char C : asUtf8(Plain)) {
    if (C == '{' || C == '}')
      Text += C;
    else if (HasLink && (C == '[' || C == ']'))
      Text += '\\';
    Text += C;
  }
  return Object{{"text", std::move(Text)}};
}

static StringRef levelOf(StringRef Check, Severity Level) {
  if (Level == Severity::LikelyBug || Check == NotAnalysed)
    return "error";
  return Level == Severity::Advice ? "note" : "warning";
}

static Object rule(const CheckTotals &Totals) {
  const CheckInfo Page{pageNameOf(Totals.Check)};
  Object Rule{{"id", asUtf8(Totals.Check)},
              {"defaultConfiguration",
               Object{{"level", levelOf(Totals.Check, Totals.Level)}}},
              {"shortDescription", message(Page.summary())}};
  Rule["help"] = message(Page.page());
  Array Tags{nameOf(Totals.Level)};
  if (const StringRef Id = Finding{.Check = Totals.Check}.rule(); !Id.empty())
    Tags.emplace_back(Id);
  Rule["properties"] = Object{{"tags", std::move(Tags)}};
  return Rule;
}

/// SARIF counts columns in characters.
Object SarifWriter::position(StringRef Path, unsigned Offset, StringRef Edge) {
  const ReportedSource &Source = Sources.of(Path);
  unsigned Line = 0;
  size_t Column = 0;
  if (!Source.Lines.empty()) {
    Line = Source.Lines.indexOf(Offset);
    const fixits::Line &Bounds = Source.Lines[Line];
    if (Offset >= Bounds.Next && Bounds.End != Bounds.Next)
      ++Line;
    else
      Column = Source.charactersBetween(Bounds.Begin,
                                        std::max(Offset, Bounds.Begin));
  }
  return Object{{(Edge + "Line").str(), Line + 1},
                {(Edge + "Column").str(), Column + 1}};
}

Object SarifWriter::location(const Place &Where) {
  Object Region = Where.Column == 1
                      ? Object{{"startColumn", 1}}
                      : position(Where.Path, Where.Offset, "start");
  Region["startLine"] = std::max(Where.Line, 1U);
  return Object{
      {"physicalLocation", Object{{"artifactLocation", artifact(Where.Path)},
                                  {"region", std::move(Region)}}}};
}

Object SarifWriter::fix(const Finding &Found) {
  Array Changes;
  for (const FileEdits &Change : Found.Fix) {
    Array Replacements;
    for (const fixits::Edit &Each : Change.Edits) {
      Object Region = position(Change.Path, Each.Begin, "start");
      for (auto &[Key, Value] : position(Change.Path, Each.End, "end"))
        Region[Key] = std::move(Value);
      Region["byteOffset"] = Each.Begin;
      Region["byteLength"] = Each.End - Each.Begin;
      Replacements.emplace_back(
          Object{{"deletedRegion", std::move(Region)},
                 {"insertedContent",
                  llvm::json::isUTF8(Each.Text)
                      ? Object{{"text", Each.Text}}
                      : Object{{"binary", llvm::encodeBase64(Each.Text)}}}});
    }
    Changes.emplace_back(Object{{"artifactLocation", artifact(Change.Path)},
                                {"replacements", std::move(Replacements)}});
  }
  return Object{{"description", message(Found.Kind == Safety::Safe
                                            ? "safe fix"
                                            : "unsafe fix: " + Found.FixNote)},
                {"artifactChanges", std::move(Changes)}};
}

Object SarifWriter::result(const Finding &Found, const Fingerprint &Print) {
  Object Entry{
      {"ruleId", asUtf8(Found.Check)},
      {"ruleIndex", RuleIndex.at(Found.Check)},
      {"level", Found.Fails ? levelOf(Found.Check, std::min(Found.severity(),
                                                            Severity::Warning))
                            : "note"},
      {"message", message(Found.Message)},
      {"locations", Array{location(Found.Where)}},
      {"partialFingerprints",
       Object{{"cannTidy/v1",
               llvm::formatv("{0:x-16}:{1}",
                             combine(combine(Print.Line, Print.Statement),
                                     Strings{Print.Path, Print.Check}),
                             ++Occurrences[Print])}}},
      {"properties", Object{{"fix", nameOf(Found.Kind)}}}};
  Array Related;
  for (const FindingNote &Note : Found.Notes) {
    Object At = location(Note.Where);
    At["id"] = Related.size();
    At["message"] = message(Note.Message);
    Related.emplace_back(std::move(At));
  }
  if (!Related.empty())
    Entry["relatedLocations"] = std::move(Related);
  if (Sources.canShowFix(Found))
    Entry["fixes"] = Array{fix(Found)};
  return Entry;
}

void SarifWriter::writeResults(llvm::json::OStream &Json) {
  const Findings &All = Result.Found;
  for (const auto [Found, Print] :
       llvm::zip_equal(All, fingerprints(All, workingDirectory(), sourceOrEmpty,
                                         BudgetFormat::One))) {
    Object Entry = result(Found, Print);
    if (Result.From == Report::Kind::Budget)
      Entry["baselineState"] = "new";
    Json.value(std::move(Entry));
  }
}

void SarifWriter::write(llvm::raw_ostream &Out) {
  Array Rules;
  for (const CheckTotals &Totals : totalsByCheck(Result))
    if (RuleIndex.try_emplace(Totals.Check, Rules.size()).second)
      Rules.emplace_back(rule(Totals));
  const std::string Base =
      "file://" + toUri(StringRef(workingDirectory()).rtrim('/')) + "/";
  llvm::json::OStream Json(Out);
  Json.object([&] {
    Json.attribute("$schema",
                   "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/"
                   "os/schemas/sarif-schema-2.1.0.json");
    Json.attribute("version", "2.1.0");
    Json.attributeArray("runs", [&] {
      Json.object([&] {
        Json.attribute("tool",
                       Object{{"driver", Object{{"name", "cann-tidy"},
                                                {"version", CANN_TIDY_VERSION},
                                                {"rules", std::move(Rules)}}}});
        Json.attribute("originalUriBaseIds",
                       Object{{"SRCROOT", Object{{"uri", Base}}}});
        Json.attribute("columnKind", "unicodeCodePoints");
        Json.attributeArray("results", [&] { writeResults(Json); });
      });
    });
  });
  Out << "\n";
}

void writeSarif(const Report &Result, llvm::raw_ostream &Out) {
  SarifWriter(Result).write(Out);
}

} // namespace canntidy
