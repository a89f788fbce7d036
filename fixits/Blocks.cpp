#include "fixits/Blocks.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

using namespace clang;
using llvm::ArrayRef;
using llvm::SmallVector;
using llvm::StringRef;

namespace fixits {
namespace {

/// What has been read of a statement up to a `{`.
class StatementHead {
public:
  void add(const RawToken &Tok, StringRef Text);
  BlockKind classifyBrace(StringRef Text, const Block &Parent) const;
  const RawToken *first() const { return First; }
  bool isInParentheses() const { return Parentheses > 0; }

private:
  const RawToken *First = nullptr;
  const RawToken *Last = nullptr;
  const RawToken *BeforeLast = nullptr;
  /// The kind of the next `{`, if a keyword such as `struct` has given it.
  std::optional<BlockKind> Announced;
  unsigned Parentheses = 0;
  unsigned TemplateAngles = 0;
  bool HasTrailingReturn = false;
  bool LastBracketIsCapture = false;
};

struct State {
  const Block *Open;
  StatementHead Head;
  /// The first token of the current statement; null between statements.
  const RawToken *Statement = nullptr;
  /// The last token was the `}` of a block that may have ended the statement.
  bool FollowsBlock = false;
};

struct OpenConditional {
  State Before;
  std::optional<State> After;
  bool BranchIsDead;
};

} // namespace

void StatementHead::add(const RawToken &Tok, StringRef Text) {
  const bool AfterWord = Last && Last->is(tok::raw_identifier);
  const bool AtTop = Parentheses == 0 && TemplateAngles == 0;
  switch (Tok.Kind) {
  case tok::raw_identifier:
    if (!AtTop)
      break;
    if (const StringRef Word = Tok.in(Text); Word == "namespace")
      Announced = BlockKind::Namespace;
    else if (Word == "enum")
      Announced = BlockKind::Enum;
    else if (!Announced &&
             llvm::is_contained({"class", "struct", "union"}, Word))
      Announced = BlockKind::Type;
    break;
  case tok::l_paren:
    ++Parentheses;
    break;
  case tok::r_paren:
    Parentheses -= Parentheses > 0;
    break;
  case tok::less:
    if (Parentheses == 0 &&
        (TemplateAngles > 0 || (AfterWord && Last->in(Text) == "template")))
      ++TemplateAngles;
    break;
  case tok::greater:
  case tok::greatergreater:
    if (Parentheses == 0)
      TemplateAngles -= std::min(TemplateAngles, Tok.End - Tok.Begin);
    break;
  case tok::equal:
    if (AtTop)
      Announced.reset();
    break;
  case tok::arrow:
    HasTrailingReturn |= Last && Last->isOneOf(tok::r_paren, tok::r_square);
    HasTrailingReturn |=
        AfterWord &&
        llvm::is_contained({"const", "noexcept", "mutable"}, Last->in(Text));
    break;
  case tok::l_square:
    LastBracketIsCapture =
        AfterWord ? Last->in(Text) == "return"
                  : !Last || !Last->isOneOf(tok::r_square, tok::greater);
    break;
  default:
    break;
  }
  if (!First)
    First = &Tok;
  BeforeLast = std::exchange(Last, &Tok);
}

BlockKind StatementHead::classifyBrace(StringRef Text,
                                       const Block &Parent) const {
  if (!Last)
    return Parent.Kind == BlockKind::Initializer ? BlockKind::Initializer
                                                 : BlockKind::Code;
  if (Announced == BlockKind::Namespace)
    return BlockKind::Namespace;
  if (Last->isOneOf(tok::r_paren, tok::colon))
    return BlockKind::Code;
  if (Last->is(tok::string_literal) && BeforeLast &&
      BeforeLast->in(Text) == "extern")
    return BlockKind::Linkage;
  if (llvm::is_contained({"else", "do", "try", "const", "override", "noexcept",
                          "mutable", "&", "&&"},
                         Last->in(Text)))
    return BlockKind::Code;
  if (Announced && Parentheses == 0)
    return *Announced;
  if (Last->is(tok::r_square))
    return LastBracketIsCapture ? BlockKind::Code : BlockKind::Initializer;
  if (!Last->isOneOf(tok::raw_identifier, tok::greater, tok::greatergreater,
                     tok::star) ||
      Last->in(Text) == "return")
    return BlockKind::Initializer;
  // A lone word, or one after a parameter list, is a macro such as a kernel's
  // __VEC_SCOPE__.
  const bool EndsInMacro =
      BeforeLast ? BeforeLast->is(tok::r_paren) || Last->in(Text) == "final"
                 : Parent.Kind != BlockKind::Initializer;
  return HasTrailingReturn || EndsInMacro ? BlockKind::Code
                                          : BlockKind::Initializer;
}

/// Updates \p Current at an #if, #elif, #else or #endif. The code after #endif
/// continues from the first branch that is not `#if 0`.
static void followBranches(ArrayRef<RawToken> Directive, StringRef Text,
                           SmallVector<OpenConditional> &Stack,
                           State &Current) {
  if (Directive.empty())
    return;
  const StringRef Name = Directive[0].in(Text);
  if (Name == "if" || Name == "ifdef" || Name == "ifndef") {
    const bool IsDead = Directive.size() > 1 && Directive[1].in(Text) == "0";
    Stack.push_back({Current, std::nullopt, IsDead});
    return;
  }
  const bool Ends = Name == "endif";
  if (Stack.empty() || !(Ends || Name == "else" || Name.starts_with("elif")))
    return;
  OpenConditional &Open = Stack.back();
  if (!Open.After && !Open.BranchIsDead)
    Open.After = Current;
  Open.BranchIsDead = false;
  Current = Ends ? Open.After.value_or(Open.Before) : Open.Before;
  if (Ends)
    Stack.pop_back();
}

void Blocks::matchBrackets() {
  SmallVector<unsigned> Open;
  for (const auto [Index, Tok] : llvm::enumerate(Tokens)) {
    const int Nesting = Tok.InDirective ? 0 : Tok.nesting();
    Positions[Index].Partner = Nesting == 0 ? Index : Tokens.size();
    if (Nesting > 0) {
      Open.push_back(Index);
    } else if (Nesting < 0 && !Open.empty()) {
      Positions[Index].Partner = Open.back();
      Positions[Open.pop_back_val()].Partner = Index;
    }
  }
}

Blocks::Blocks(StringRef Text, ArrayRef<RawToken> Tokens)
    : Tokens(Tokens), Positions(Tokens.size()) {
  // Blocks point at each other, so the vector must never grow.
  All.reserve(1 + std::ranges::count(Tokens, tok::l_brace, &RawToken::Kind));
  State Current{&All.emplace_back(), {}};
  // For each block, the state to resume after its `}`.
  std::vector<State> Interrupted = {Current};
  SmallVector<OpenConditional> Conditionals;

  for (const auto [Tok, Here] : llvm::zip_equal(Tokens, Positions)) {
    if (Tok.StartsDirective)
      followBranches({&Tok + 1, Tokens.end()}, Text, Conditionals, Current);
    Here.Statement = &Tok - Tokens.data();
    Here.OpenAfter = Current.Open - All.data();
    if (Tok.InDirective || Tok.is(tok::comment))
      continue;

    // The `}` ends a statement in `if (a) {} b = 1;`, but not in `[] {}()` or
    // `struct A {};`.
    const bool StartsAfterBlock = std::exchange(Current.FollowsBlock, false) &&
                                  Tok.isOneOf(tok::raw_identifier, tok::star,
                                              tok::coloncolon, tok::l_brace);
    if (!Current.Statement || StartsAfterBlock)
      Current.Statement = &Tok;
    Here.Statement = Current.Statement - Tokens.data();
    Here.IsSeparator =
        Tok.isOneOf(tok::semi, tok::l_brace) && !Current.Head.isInParentheses();

    if (Tok.is(tok::l_brace)) {
      const StatementHead &Head = Current.Head;
      const BlockKind Kind = Head.classifyBrace(Text, *Current.Open);
      All.push_back({Kind, Current.Open, &Tok,
                     Head.first() ? Head.first() : &Tok,
                     Head.isInParentheses()});
      Interrupted.push_back(Current);
      Current = {&All.back(),
                 {},
                 Kind == BlockKind::Initializer ? Current.Statement : nullptr};
    } else if (Tok.is(tok::r_brace)) {
      Current = Interrupted[Current.Open - All.data()];
      // An argument list goes on after a lambda or an initialiser in it.
      Here.IsSeparator = Current.FollowsBlock = !Current.Head.isInParentheses();
      if (Here.IsSeparator)
        Current.Head = {};
    } else if (Here.IsSeparator) {
      Current = {Current.Open, {}};
    } else {
      Current.Head.add(Tok, Text);
    }
    Here.OpenAfter = Current.Open - All.data();
  }
  matchBrackets();
}

} // namespace fixits
