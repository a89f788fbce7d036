#include "fixits/TokenizedText.h"
#include "llvm/ADT/StringExtras.h"

namespace fixits {

bool mayNameType(const RawToken &Before, StringRef Text) {
  return Before.is(tok::raw_identifier) &&
         !llvm::is_contained(
             {"return", "else", "case", "new", "delete", "throw"},
             Before.in(Text));
}

static void extend(ArrayRef<RawToken> &Run) {
  Run = {Run.data(), Run.size() + 1};
}

/// The one of \p Runs that holds \p Tok.
static ArrayRef<RawToken> runWith(const RawToken &Tok,
                                  ArrayRef<ArrayRef<RawToken>> Runs) {
  return *llvm::partition_point(
      Runs, [&](ArrayRef<RawToken> Run) { return Run.end() <= &Tok; });
}

TokenizedText::TokenizedText(StringRef Text)
    : Text(Text), Lines(Text), Tokens(lexRaw(Text)) {
  for (const RawToken &Tok : Tokens) {
    if (Tok.StartsDirective)
      Directives.emplace_back(Tok);
    else if (Tok.InDirective)
      extend(Directives.back());
    if (!Tok.is(tok::comment))
      continue;
    if (!CommentRuns.empty() && CommentRuns.back().end() == &Tok)
      extend(CommentRuns.back());
    else
      CommentRuns.emplace_back(Tok);
  }
}

const Blocks &TokenizedText::blocks() const {
  if (!Braces)
    Braces.emplace(Text, Tokens);
  return *Braces;
}

ArrayRef<RawToken> TokenizedText::tokensIn(unsigned Begin, unsigned End) const {
  const RawToken *First = llvm::partition_point(
      tokens(), [&](const RawToken &Tok) { return Tok.End <= Begin; });
  const RawToken *Last =
      std::partition_point(First, tokens().end(), [&](const RawToken &Tok) {
        return Tok.Begin < End;
      });
  return {First, Last};
}

const RawToken *TokenizedText::tokenAt(unsigned Offset) const {
  const ArrayRef<RawToken> Found = tokensIn(Offset, Offset + 1);
  return Found.empty() ? nullptr : Found.data();
}

const RawToken *TokenizedText::codeBefore(const RawToken &Tok) const {
  const RawToken *At = &Tok;
  if (At != tokens().begin() && (At - 1)->is(tok::comment))
    At = runWith(*(At - 1), CommentRuns).begin();
  return At == tokens().begin() ? nullptr : At - 1;
}

const RawToken *TokenizedText::codeAfter(const RawToken &Tok) const {
  const RawToken *At = &Tok + 1;
  if (At != tokens().end() && At->is(tok::comment))
    At = runWith(*At, CommentRuns).end();
  return At == tokens().end() ? nullptr : At;
}

bool TokenizedText::followsWord(unsigned Offset) const {
  const RawToken *Before = Offset > 0 ? tokenAt(Offset - 1) : nullptr;
  return Before && Before->is(tok::raw_identifier);
}

const RawToken *TokenizedText::nameBefore(const RawToken &Open) const {
  constexpr int LongestList = 200;
  const RawToken *At = codeBefore(Open);
  for (int Angles = 0, Brackets = 0; At; At = codeBefore(*At)) {
    if (Brackets == 0 && At->isOneOf(tok::greater, tok::greatergreater))
      Angles += At->is(tok::greater) ? 1 : 2;
    else if (Angles == 0)
      return At->is(tok::raw_identifier) ? At : nullptr;
    else if (Brackets == 0 && At->is(tok::less))
      --Angles;
    Brackets -= At->nesting();
    if (Brackets < 0 || At->is(tok::semi) || &Open - At > LongestList)
      break;
  }
  return nullptr;
}

bool TokenizedText::mayBeMacroArgument(const RawToken &Tok) const {
  if (InParentheses.empty()) {
    int Depth = 0;
    for (const RawToken &Each : Tokens) {
      InParentheses.push_back(Depth > 0);
      Depth =
          std::max(0, Depth + Each.is(tok::l_paren) - Each.is(tok::r_paren));
    }
  }
  return InParentheses[&Tok - Tokens.data()];
}

ArrayRef<RawToken> TokenizedText::directiveWith(const RawToken &Tok) const {
  return runWith(Tok, Directives);
}

ArrayRef<RawToken> TokenizedText::commentsAbove(const RawToken &Tok) const {
  const RawToken *First = &Tok;
  for (; First != tokens().begin(); --First) {
    const RawToken &Above = *(First - 1);
    if (!Above.is(tok::comment) ||
        Lines.indexOf(Above.End) + 1 != Lines.indexOf(First->Begin) ||
        !Lines.before(Above.Begin).trim().empty())
      break;
  }
  return {First, &Tok};
}

StringRef TokenizedText::directiveOf(const RawToken &Tok) const {
  if (!Tok.InDirective)
    return {};
  const ArrayRef<RawToken> Directive = runWith(Tok, Directives);
  const RawToken *Name = codeAfter(Directive.front());
  return Name && Name < Directive.end() ? spelling(*Name) : StringRef();
}

std::vector<const RawToken *> TokenizedText::operandsOf(StringRef Name) const {
  std::vector<const RawToken *> Operands;
  for (const ArrayRef<RawToken> Directive : Directives)
    if (directiveOf(Directive.front()) == Name)
      if (const RawToken *Operand = codeAfter(*codeAfter(Directive.front()));
          Operand && Operand < Directive.end())
        Operands.push_back(Operand);
  return Operands;
}

llvm::SmallVector<StringRef>
TokenizedText::conditionAt(const RawToken &Tok) const {
  llvm::SmallVector<StringRef> Words;
  for (const RawToken &Each : directiveWith(Tok)) {
    const StringRef Word = spelling(Each);
    if (Word == "ifndef")
      Words.push_back("!");
    if (Word != "if" &&
        !Each.isOneOf(tok::hash, tok::l_paren, tok::r_paren, tok::comment))
      Words.push_back(Word == "ifdef" || Word == "ifndef" ? "defined" : Word);
  }
  return Words;
}

StringRef TokenizedText::guardOpenedAt(const RawToken &Hash) const {
  const llvm::SmallVector<StringRef> Test = conditionAt(Hash);
  if (Test.size() != 3 || Test[0] != "!" || Test[1] != "defined")
    return {};
  for (const RawToken *Next = codeAfter(directiveWith(Hash).back());
       Next &&
       llvm::is_contained({"define", "include", "pragma"}, directiveOf(*Next));
       Next = codeAfter(directiveWith(*Next).back())) {
    const llvm::SmallVector<StringRef> Words = conditionAt(*Next);
    if (Words.size() > 1 && Words[0] == "define" && Words[1] == Test[2])
      return Words.size() == 2 || Words[2] == "true" ||
                     llvm::isDigit(Words[2].front())
                 ? Test[2]
                 : StringRef();
  }
  return {};
}

ArrayRef<const RawToken *>
TokenizedText::mentionsOf(StringRef Word, unsigned Begin, unsigned End) const {
  if (Mentions.empty())
    for (const RawToken &Tok : Tokens)
      if (Tok.is(tok::raw_identifier))
        Mentions[spelling(Tok)].push_back(&Tok);
  const auto Found = Mentions.find(Word);
  if (Found == Mentions.end())
    return {};
  const ArrayRef<const RawToken *> All = Found->second;
  const auto From = [&](unsigned Offset) {
    return llvm::partition_point(
        All, [&](const RawToken *Tok) { return Tok->Begin < Offset; });
  };
  return {From(Begin), From(std::max(Begin, End))};
}

} // namespace fixits
