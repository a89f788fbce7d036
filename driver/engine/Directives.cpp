#include "driver/engine/Directives.h"
#include "fixits/TokenizedText.h"
#include "clang/Basic/FileEntry.h"

using namespace clang;
namespace scan = clang::dependency_directives_scan;

namespace canntidy {

FileDirectives::FileDirectives(StringRef Text)
    : IsScanned(!scanSourceForDependencyDirectives(Text, Tokens, Directives)) {
  const auto Spelling = [&](const scan::Token &Tok) {
    return Text.substr(Tok.Offset, Tok.Length);
  };
  for (const scan::Token &Tok : Tokens)
    if (Tok.is(tok::raw_identifier))
      NamesInDirectives.insert(hashOf(Spelling(Tok)));
  for (const scan::Directive &Each : Directives)
    if (Each.Kind == scan::pp_define && Each.Tokens.size() > 2)
      Defined.push_back(Spelling(Each.Tokens[2]).str());
}

bool FileDirectives::mentions(Hash Name, StringRef Text) {
  if (!AllNames) {
    AllNames.emplace();
    for (const fixits::RawToken &Tok : fixits::lexRaw(Text))
      if (Tok.is(tok::raw_identifier))
        AllNames->insert(hashOf(Tok.in(Text)));
  }
  return AllNames->contains(Name);
}

static std::optional<StringRef> findGuard(StringRef Text) {
  const fixits::TokenizedText Source(Text);
  unsigned Depth = 0;
  StringRef Open;
  StringRef Guard;
  for (const fixits::RawToken &Tok : Source.tokens()) {
    const StringRef Directive =
        Tok.StartsDirective ? Source.directiveOf(Tok) : "";
    if (Directive.starts_with("if") && ++Depth == 1)
      Open = Source.guardOpenedAt(Tok);
    else if (Depth == 1 &&
             (Directive.starts_with("el") || Directive == "endif"))
      Open = {};
    Depth -= Directive == "endif" && Depth > 0;
    if (Tok.is(tok::comment) ||
        (Tok.InDirective && !Directive.starts_with("include")))
      continue;
    if (Open.empty())
      return std::nullopt;
    Guard = Open;
  }
  return Guard;
}

const std::optional<std::string> &FileDirectives::guardOf(StringRef Text) {
  if (!std::exchange(IsGuardKnown, true))
    Guard = findGuard(Text);
  return Guard;
}

FileDirectives *DirectiveCache::of(FileEntryRef File) {
  const auto Contents = Files.read(File.getName());
  if (!Contents)
    return nullptr;
  std::unique_ptr<FileDirectives> &Known = ByContent[Contents->Digest];
  if (!Known)
    Known = std::make_unique<FileDirectives>(Contents->Bytes);
  return Known.get();
}

void DirectiveCache::trim() {
  constexpr unsigned MostFiles = 8000;
  if (ByContent.size() > MostFiles)
    ByContent.clear();
}

} // namespace canntidy
