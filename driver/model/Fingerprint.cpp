// Stored budgets hold these hashes: any change here is a new format version.

#include "driver/model/Fingerprint.h"
#include "checks/analysis/Layout.h"
#include "driver/model/MarkdownProgram.h"
#include "driver/support/Paths.h"
#include "fixits/Blocks.h"
#include "fixits/Lines.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/CRC.h"
#include "llvm/Support/Regex.h"

using fixits::Block;
using fixits::BlockKind;
using fixits::RawToken;
namespace tok = clang::tok;

namespace canntidy {
namespace {

class Fingerprinter {
public:
  Fingerprinter(std::string Source, BudgetFormat Format)
      : Format(Format), Text(std::move(Source)), Lines(Text),
        Tokens(fixits::lexRaw(Text)), Braces(Text, Tokens) {}

  void fill(const Finding &Found, Fingerprint &Print);

private:
  std::uint32_t ofLine(unsigned Index, bool IncludesLineAbove) const;
  std::string functionAt(const RawToken &Tok) const;
  ArrayRef<RawToken> statementAround(const RawToken &Tok) const;
  std::string essenceOf(ArrayRef<RawToken> Statement) const;

  BudgetFormat Format;
  std::string Text;
  fixits::Lines Lines;
  std::vector<RawToken> Tokens;
  fixits::Blocks Braces;
  llvm::DenseMap<unsigned, std::uint32_t> LineHashes;
};

} // namespace

static std::uint32_t checksum(const Twine &Text) {
  return llvm::crc32(llvm::arrayRefFromStringRef(Text.str()));
}

static std::string withoutSpaces(StringRef Text) {
  std::string Result = Text.str();
  llvm::erase_if(Result, [](char C) { return clang::isWhitespace(C); });
  return Result;
}

/// Hashes a line. A short one, such as a lone brace, includes its neighbours.
std::uint32_t Fingerprinter::ofLine(unsigned Index,
                                    bool IncludesLineAbove) const {
  constexpr size_t Distinctive = 4;
  std::string Code = withoutSpaces(Lines.text(Index));
  if (Code.size() >= Distinctive)
    return checksum(Code);
  for (const int Step : {-1, 1}) {
    if (Step < 0 && !IncludesLineAbove)
      continue;
    const size_t Enough = Code.size() + Distinctive;
    for (unsigned At = Index + Step; At < Lines.size() && Code.size() < Enough;
         At += Step)
      Code += withoutSpaces(Lines.text(At));
    Code += '\n';
  }
  return checksum(Code);
}

std::string Fingerprinter::functionAt(const RawToken &Tok) const {
  const RawToken *Head = statementAround(Tok).begin();
  for (const Block *At = &Braces.before(Tok); At; At = At->Parent)
    if (At->Kind == BlockKind::Code)
      Head = At->Head;
  for (const RawToken *At = Head + 1; At <= &Tok; ++At)
    if (At->is(tok::l_paren))
      return (At - 1)->in(Text).str();
  return {};
}

ArrayRef<RawToken> Fingerprinter::statementAround(const RawToken &Tok) const {
  // Bounded, or the findings in one long table would take quadratic time.
  constexpr ptrdiff_t Reach = 200;
  const auto Parts = [&](const RawToken &Before, const RawToken &After) {
    if (After.StartsDirective || Before.InDirective != After.InDirective)
      return true;
    return Before.isOneOf(tok::semi, tok::l_brace, tok::r_brace) &&
           !After.isOneOf(tok::r_brace, tok::semi, tok::comma) &&
           Braces.after(Before).Kind != BlockKind::Initializer;
  };
  const RawToken *First = &Tok;
  while (First != Tokens.data() && &Tok - First < Reach &&
         !Parts(*(First - 1), *First))
    --First;
  const RawToken *Last = &Tok;
  while (Last != &Tokens.back() && Last - &Tok < Reach &&
         !Parts(*Last, *(Last + 1)))
    ++Last;
  return {First, Last + 1};
}

/// Whether one of our own fixes adds, removes or changes such a word.
static bool isIncidental(StringRef Word) {
  return Word.ends_with("_cast") || Word.ends_with("_t") ||
         Word.starts_with("PRI") ||
         llvm::is_contained({"const", "maybe_unused", "override", "nullptr",
                             "std", "auto", "bool", "char", "short", "int",
                             "long", "signed", "unsigned", "float", "double",
                             "0"},
                            Word);
}

/// A number, or a name such as ROWS or kRows that may have replaced one.
static bool looksConstant(StringRef Word) {
  return llvm::isDigit(Word.front()) ||
         (Word.size() > 1 && (llvm::none_of(Word, llvm::isLower) ||
                              (Word[0] == 'k' && llvm::isUpper(Word[1]))));
}

std::string Fingerprinter::essenceOf(ArrayRef<RawToken> Statement) const {
  std::string Essence;
  for (const RawToken &Tok : Statement) {
    StringRef Word = Tok.in(Text);
    if (tok::isStringLiteral(Tok.Kind)) {
      // Skip `%d` and the like, and give `"a" "b"` the same result as `"ab"`.
      bool InConversion = false;
      for (const char C : Word) {
        InConversion = C == '%' || (InConversion && llvm::isAlnum(C));
        if (!InConversion && llvm::isAlnum(C))
          Essence += C;
      }
    } else if (Tok.isOneOf(tok::raw_identifier, tok::numeric_constant) &&
               !isIncidental(Word) &&
               (Format < BudgetFormat::Three || !looksConstant(Word))) {
      // Ignore what cann-shadow appends. The file format freezes these lists.
      static const llvm::Regex Renamed[] = {
          llvm::Regex("Arg$"), llvm::Regex("(Arg|Inner|Local)[0-9]*$")};
      Essence += StringRef(Renamed[Format >= BudgetFormat::Three].sub("", Word))
                     .trim('_');
    }
  }
  return Essence;
}

void Fingerprinter::fill(const Finding &Found, Fingerprint &Print) {
  if (Lines.empty() || Tokens.empty())
    return;
  const unsigned Index = Lines.indexOf(Found.Where.Offset);
  const auto After = llvm::partition_point(Tokens, [&](const RawToken &Tok) {
    return Tok.Begin <= Found.Where.Offset;
  });
  const RawToken &Tok = After == Tokens.begin() ? *After : *std::prev(After);
  // The line above a `{` names the function, which Print.Statement covers.
  const auto [Known, IsNew] = LineHashes.try_emplace(Index);
  if (IsNew)
    Known->second =
        ofLine(Index, Format == BudgetFormat::One || !Tok.is(tok::l_brace));
  Print.Line = Known->second;

  std::string Essence;
  if (Tok.is(tok::comment))
    Essence = withoutSpaces(Tok.in(Text));
  // Naming another number of the statement must not make this one new.
  else if (Format < BudgetFormat::Three || Found.Check != "cann-magic-number")
    Essence = essenceOf(statementAround(Tok));
  // A blank line after `{` and one before `}` may have nothing else to differ
  // by.
  const StringRef Kind = Lines.isBlank(Index) ? StringRef(Found.Message) : "";
  StringRef Value =
      Tok.is(tok::numeric_constant) ||
              (Format >= BudgetFormat::Three && Tok.is(tok::raw_identifier) &&
               looksConstant(Tok.in(Text)))
          ? Tok.in(Text)
          : "";
  if (StringRef Rest = StringRef(Text).slice(Found.Where.Offset, Tok.End);
      Format != BudgetFormat::One && Rest.consume_front("%"))
    Value = Rest.drop_until(llvm::isAlpha).take_while(llvm::isAlpha);
  Print.Statement = checksum(functionAt(Tok) + "\n" + Essence + "\n" + Value +
                             (Kind.contains('}') ? "}" : ""));
}

/// Blanks out all but the programs of a Markdown file: prose upsets the lexer.
static std::string codeOf(StringRef Path, std::string Text) {
  if (!clang::tidy::cann::isMarkdownName(Path))
    return Text;
  std::string Code(Text.size(), ' ');
  for (const MarkdownProgram &Program : findPrograms(Text))
    Code.replace(Program.Begin, Program.Code.size(), Program.Code);
  return Code;
}

std::vector<Fingerprint>
fingerprints(const Findings &All, StringRef Root,
             llvm::function_ref<std::string(StringRef)> TextOf,
             BudgetFormat Format) {
  std::vector<Fingerprint> Prints;
  std::optional<Fingerprinter> File;
  StringRef Loaded;
  for (const Finding &Found : All) {
    const std::string &Path = Found.Where.Path;
    Fingerprint &Print =
        Prints.emplace_back(relativePath(Path, Root), Found.Check);
    // A file that did not parse and now has a conflict marker has got worse.
    Print.IsLesser = Found.Check == NotAnalysed
                         ? Format >= BudgetFormat::Three && !Found.Level
                         : Format != BudgetFormat::One && Found.Level;
    if (Found.Check == NotAnalysed || Found.Check == "cann-final-newline")
      continue;
    if (std::exchange(Loaded, Path) != Path)
      File.emplace(codeOf(Path, TextOf(Path)), Format);
    File->fill(Found, Print);
  }
  return Prints;
}

} // namespace canntidy
