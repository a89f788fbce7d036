#include "checks/support/Blocks.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

using fixits::RawToken;

namespace clang::tidy::cann {
namespace {

/// What has been read of a statement up to a `{`.
class StatementHead {
public:
  void add(const RawToken &Tok, StringRef Text);
  BlockKind classifyBrace(StringRef Text, const Block &Parent) const;
  const RawToken *first() const { return First; }
  bool isInParentheses() const { return Parentheses > 0; }

private:
  void addWord(StringRef Word);

  const RawToken *First = nullptr;
  const RawToken *Last = nullptr;
  const RawToken *BeforeLast = nullptr;
  /// What a keyword such as `struct` says that the next `{` opens.
  std::optional<BlockKind> Announced;
  unsigned Parentheses = 0;
  unsigned TemplateAngles = 0;
  bool HasTrailingReturn = false;
  bool LastBracketIsCapture = false;
};

struct State {
  const Block *Open;
  StatementHead Head;
};

/// Follows #if, #else and #endif. The code after them continues from the first
/// branch that is not `#if 0`.
class BranchTracker {
public:
  void follow(ArrayRef<RawToken> Directive, StringRef Text, State &Current);

private:
  struct Conditional {
    State Before;
    std::optional<State> After;
    bool BranchIsDead;
  };
  SmallVector<Conditional> Stack;
};

} // namespace

void StatementHead::addWord(StringRef Word) {
  if (Word == "namespace")
    Announced = BlockKind::Namespace;
  else if (Word == "enum")
    Announced = BlockKind::Enum;
  else if (!Announced && llvm::is_contained({"class", "struct", "union"}, Word))
    Announced = BlockKind::Type;
}

void StatementHead::add(const RawToken &Tok, StringRef Text) {
  const bool AfterWord = Last && Last->is(tok::raw_identifier);
  const bool AtTop = Parentheses == 0 && TemplateAngles == 0;
  switch (Tok.Kind) {
  case tok::raw_identifier:
    if (AtTop)
      addWord(Tok.in(Text));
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

void BranchTracker::follow(ArrayRef<RawToken> Directive, StringRef Text,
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
  Conditional &Open = Stack.back();
  if (!Open.After && !Open.BranchIsDead)
    Open.After = Current;
  Open.BranchIsDead = false;
  Current = Ends ? Open.After.value_or(Open.Before) : Open.Before;
  if (Ends)
    Stack.pop_back();
}

Blocks::Blocks(StringRef Text, ArrayRef<RawToken> Tokens) : Tokens(Tokens) {
  // Blocks point at each other, so the vector must never grow.
  All.reserve(1 + llvm::count_if(Tokens, [](const RawToken &Tok) {
                return Tok.is(tok::l_brace);
              }));
  OpenAfter.reserve(Tokens.size());
  State Current{&All.emplace_back(), {}};
  // The statement that each block interrupts, to resume after its `}`.
  std::vector<StatementHead> Interrupted(1);
  BranchTracker Branches;

  for (const RawToken &Tok : Tokens) {
    if (Tok.StartsDirective)
      Branches.follow({&Tok + 1, Tokens.end()}, Text, Current);
    if (Tok.InDirective || Tok.is(tok::comment)) {
      OpenAfter.push_back(Current.Open);
      continue;
    }
    if (Tok.is(tok::l_brace)) {
      const StatementHead &Head = Current.Head;
      All.push_back({Head.classifyBrace(Text, *Current.Open), Current.Open,
                     &Tok, Head.first() ? Head.first() : &Tok,
                     Head.isInParentheses()});
      Interrupted.push_back(Head);
      Current = {&All.back(), {}};
    } else if (Tok.is(tok::r_brace)) {
      const Block &Closed = *Current.Open;
      const StatementHead &Head = Interrupted[&Closed - All.data()];
      Current = {Closed.Parent ? Closed.Parent : &Closed, {}};
      // An argument list goes on after a lambda or an initialiser in it.
      if (Head.isInParentheses())
        Current.Head = Head;
    } else if (Tok.is(tok::semi) && !Current.Head.isInParentheses()) {
      Current.Head = {};
    } else {
      Current.Head.add(Tok, Text);
    }
    OpenAfter.push_back(Current.Open);
  }
}

} // namespace clang::tidy::cann
