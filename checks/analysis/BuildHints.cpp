#include "checks/analysis/BuildHints.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"

namespace clang::tidy::cann {

/// The value is Base64, as a path may hold any byte but NUL. Each entry in it
/// is a letter for its field, a path or a name if it has one, and a NUL.
constexpr llvm::StringLiteral Macro = "CANN_TIDY_HINTS=";

std::string BuildHints::toMacro() const {
  std::string Entries;
  const auto Add = [&](char Field, StringRef Path) {
    Entries += Field + Path.str() + '\0';
  };
  if (IsIncluded)
    Add('i', "");
  if (HasOtherCommand)
    Add('o', "");
  for (const std::string &Name : MacrosOfIncluders)
    Add('m', Name);
  for (const std::string &Path : ReadAsC)
    Add('c', Path);
  for (const std::string &Path : Namesakes)
    Add('n', Path);
  return Entries.empty() ? "" : Macro.str() + llvm::encodeBase64(Entries);
}

BuildHints BuildHints::from(const PreprocessorOptions &Options) {
  BuildHints Hints;
  for (StringRef Definition : llvm::make_first_range(Options.Macros)) {
    std::vector<char> Entries;
    if (!Definition.consume_front(Macro) ||
        llvm::errorToBool(llvm::decodeBase64(Definition, Entries)))
      continue;
    for (StringRef Entry :
         llvm::split(StringRef(Entries.data(), Entries.size()), '\0')) {
      Hints.IsIncluded |= Entry == "i";
      Hints.HasOtherCommand |= Entry == "o";
      if (Entry.consume_front("c"))
        Hints.ReadAsC.push_back(Entry.str());
      else if (Entry.consume_front("m"))
        Hints.MacrosOfIncluders.push_back(Entry.str());
      else if (Entry.consume_front("n"))
        Hints.Namesakes.push_back(Entry.str());
    }
  }
  return Hints;
}

} // namespace clang::tidy::cann
