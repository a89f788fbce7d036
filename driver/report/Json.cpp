#include "llvm/Support/JSON.h"
#include "driver/report/Report.h"
#include "driver/support/Paths.h"

namespace canntidy {

using llvm::json::OStream;

static void writePlace(OStream &Json, const Place &Where) {
  Json.attribute("path", asUtf8(displayPath(Where.Path)));
  Json.attribute("line", Where.Line);
  Json.attribute("column", Where.Column);
}

static void writeFinding(OStream &Json, const Finding &Found) {
  writePlace(Json, Found.Where);
  Json.attribute("end_line", Found.Where.Line);
  Json.attribute("end_column", Found.Where.Column + Found.Length);
  Json.attribute("check", asUtf8(Found.Check));
  Json.attribute("message", asUtf8(Found.Message));
  Json.attribute("rule", Found.rule());
  Json.attribute("fix", nameOf(Found.Kind));
  Json.attribute("kind", nameOf(Found.severity()));
  Json.attribute("fails", Found.Fails);
  if (!Found.FixNote.empty())
    Json.attribute("fix_note", asUtf8(Found.FixNote));
  if (Found.Notes.empty())
    return;
  Json.attributeArray("notes", [&] {
    for (const FindingNote &Note : Found.Notes)
      Json.object([&] {
        writePlace(Json, Note.Where);
        Json.attribute("message", asUtf8(Note.Message));
      });
  });
}

void writeJson(const Report &Result, raw_ostream &Out) {
  // Absolute paths sort differently from those that start with `../`.
  std::vector<std::pair<std::string, const Finding *>> Sorted;
  for (const Finding &Found : Result.Found)
    Sorted.emplace_back(displayPath(Found.Where.Path), &Found);
  llvm::sort(Sorted);

  OStream Json(Out, /*IndentSize=*/1);
  Json.object([&] {
    Json.attributeArray("findings", [&] {
      for (const Finding *Found : llvm::make_second_range(Sorted))
        Json.object([&] { writeFinding(Json, *Found); });
    });
    Json.attributeObject("files", [&] {
      Json.attribute("text", Result.Files.Text);
      Json.attribute("parsed", Result.Files.Parsed);
      Json.attribute("not_analysed", Result.Files.NotAnalysed);
      Json.attribute("text_only", Result.Files.TextOnly);
      Json.attribute("parse_skipped", Result.Files.ParseSkipped);
      Json.attribute("changed", Result.FilesChanged);
    });
    Json.attribute("parses", Result.Files.Parses);
    Json.attributeObject("fixed", [&] {
      std::map<StringRef, size_t> Fixed;
      for (const auto &[Key, Count] : Result.Fixed)
        Fixed[Key.first] += Count;
      for (const auto &[Check, Count] : Fixed)
        Json.attribute(asUtf8(Check), Count);
    });
    if (Result.From == Report::Kind::Budget)
      Json.attribute("remaining", Result.Allowed.size());
    if (!Result.Notices.empty())
      Json.attribute("notices", llvm::json::Array(
                                    llvm::map_range(Result.Notices, asUtf8)));
  });
  Out << "\n";
}

} // namespace canntidy
