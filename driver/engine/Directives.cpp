#include "driver/engine/Directives.h"
#include "fixits/RawTokens.h"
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
  const std::vector<fixits::RawToken> Tokens = fixits::lexCode(Text);
  const auto Word = [&](size_t I) {
    return I < Tokens.size() ? Tokens[I].in(Text) : StringRef();
  };
  // `ifndef A`, `if !defined(A)` or `if !defined A`, and then `#define A`.
  const auto GuardOpenedAt = [&](size_t I) {
    if (Word(I) == "if" && Word(I + 1) == "!" && Word(I + 2) == "defined")
      I += 2;
    else if (Word(I) != "ifndef")
      return StringRef();
    const size_t Parenthesis = Word(I + 1) == "(";
    const StringRef Name = Word(I + 1 + Parenthesis);
    I += 3 + (2 * Parenthesis);
    return Word(I) == "define" && Word(I + 1) == Name ? Name : StringRef();
  };
  unsigned Depth = 0;
  StringRef Open;
  StringRef Guard;
  for (size_t I = 0; I < Tokens.size(); ++I) {
    const StringRef Directive = Tokens[I].StartsDirective ? Word(I + 1) : "";
    if (Directive.starts_with("if") && ++Depth == 1)
      Open = GuardOpenedAt(I + 1);
    else if (Depth == 1 &&
             (Directive.starts_with("el") || Directive == "endif"))
      Open = {};
    Depth -= Directive == "endif" && Depth > 0;
    if (Tokens[I].InDirective && !Directive.starts_with("include"))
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
