#include "checks/support/TextCheck.h"
#include "clang/Basic/CharInfo.h"

namespace clang::tidy::cann {
namespace {

using Tokens = ArrayRef<RawToken>;

struct Call {
  const RawToken *Callee;
  StringRef Function;
  /// The name that makes up each argument; empty for any other expression.
  SmallVector<StringRef, 8> Names;
  Tokens Arguments;
};

/// Reads statements from raw tokens. Each step stops at the end of the file.
class Reader {
public:
  explicit Reader(const SourceText &Source)
      : Source(Source), End(Source.tokens().end()) {}

  bool is(const RawToken *Tok, StringRef Spelling) const {
    return Tok != End && Source.spelling(*Tok) == Spelling;
  }
  /// The next token outside comments and directives.
  const RawToken *next(const RawToken *Tok) const;
  /// Like next(), but past the matching bracket if \p Tok opens one.
  const RawToken *skip(const RawToken *Tok) const;
  /// The condition of the `if` at \p If.
  Tokens condition(const RawToken *If) const;
  Tokens statement(const RawToken *First) const;

  bool mentions(Tokens Code, StringRef Name) const;
  bool declaresOrSets(Tokens Code, StringRef Name) const;
  /// The `i` of `for (int i = 0;`, if that stands at \p For.
  StringRef zeroBasedCounter(const RawToken *For) const;
  /// The `n` of that loop's `i < n;`, or the last name in a longer bound.
  StringRef boundOf(const RawToken *For) const;

  std::vector<Call> calls(Tokens Code) const;

private:
  const SourceText &Source;
  const RawToken *End;
};

} // namespace

const RawToken *Reader::next(const RawToken *Tok) const {
  if (Tok == End)
    return End;
  return std::find_if(Tok + 1, End, [](const RawToken &Next) {
    return !Next.is(tok::comment) && !Next.InDirective;
  });
}

const RawToken *Reader::skip(const RawToken *Tok) const {
  return next(Tok != End && Tok->nesting() > 0 ? Source.blocks().partnerOf(*Tok)
                                               : Tok);
}

Tokens Reader::condition(const RawToken *If) const {
  const RawToken *First = next(If);
  if (is(First, "constexpr"))
    First = next(First);
  return {First, skip(First)};
}

Tokens Reader::statement(const RawToken *First) const {
  const RawToken *Last = First;
  while (Last != End && !Last->isOneOf(tok::semi, tok::l_brace, tok::r_brace))
    Last = skip(Last);
  return {First, skip(Last)};
}

bool Reader::mentions(Tokens Code, StringRef Name) const {
  return llvm::any_of(Code,
                      [&](const RawToken &Tok) { return is(&Tok, Name); });
}

bool Reader::declaresOrSets(Tokens Code, StringRef Name) const {
  return llvm::any_of(Code, [&](const RawToken &Tok) {
    return is(&Tok, Name) && (is(next(&Tok), "=") ||
                              fixits::mayNameType(*(&Tok - 1), Source.text()));
  });
}

StringRef Reader::zeroBasedCounter(const RawToken *For) const {
  if (!is(For, "for"))
    return {};
  for (const RawToken &Tok : Tokens(For, skip(next(For)))) {
    if (Tok.is(tok::semi))
      break;
    const RawToken *Value = next(&Tok);
    if (Tok.is(tok::equal) && is(next(Value), ";") &&
        Source.spelling(*Value).rtrim("uUlL") == "0")
      return Source.spelling(*Source.codeBefore(Tok));
  }
  return {};
}

StringRef Reader::boundOf(const RawToken *For) const {
  const auto IsNotSemicolon = [](const RawToken &Tok) {
    return !Tok.is(tok::semi);
  };
  const Tokens Condition = Tokens(For, skip(next(For)))
                               .drop_while(IsNotSemicolon)
                               .drop_front()
                               .take_while(IsNotSemicolon);
  for (const RawToken &Tok : llvm::reverse(Condition))
    if (Tok.is(tok::raw_identifier))
      return Source.spelling(Tok);
  return {};
}

std::vector<Call> Reader::calls(Tokens Code) const {
  std::vector<Call> Found;
  for (const RawToken *Open = Code.begin(); Open < Code.end();
       Open = next(Open)) {
    const RawToken *Tok =
        Open->is(tok::l_paren) ? Source.nameBefore(*Open) : nullptr;
    if (!Tok || Tok < Code.begin() ||
        llvm::is_contained({"if", "for", "while", "switch", "return", "sizeof"},
                           Source.spelling(*Tok)) ||
        Source.spelling(*Tok).ends_with("_cast"))
      continue;
    const RawToken *Delimiter = Open;
    Call &Current = Found.emplace_back(Tok, Source.spelling(*Tok));
    do {
      const RawToken *First = Delimiter = next(Delimiter);
      while (Delimiter != End && !Delimiter->isOneOf(tok::comma, tok::r_paren))
        Delimiter = skip(Delimiter);
      const bool IsName = First != End && First->is(tok::raw_identifier) &&
                          next(First) == Delimiter;
      Current.Names.push_back(IsName ? Source.spelling(*First) : "");
    } while (is(Delimiter, ","));
    Current.Arguments = {Tok, Delimiter};
  }
  return Found;
}

/// Constants and macros are written in capitals.
static bool looksLikeVariable(StringRef Name) {
  return llvm::any_of(Name, isLowercase) &&
         !llvm::is_contained({"true", "false", "nullptr"}, Name);
}

/// What calls to the same function among \p Others pass where \p InLoop passes
/// \p Counter. Only calls that mention the loop's \p Bound count, as those do
/// the whole loop's work at once. Empty if a call passes \p Counter there too.
static SmallVector<StringRef> namesInPlaceOf(StringRef Counter, StringRef Bound,
                                             const Call &InLoop,
                                             ArrayRef<Call> Others,
                                             const Reader &Code) {
  SmallVector<StringRef> Names;
  for (const Call &Other : Others) {
    if (Other.Function != InLoop.Function ||
        Other.Names.size() != InLoop.Names.size() ||
        (!Code.mentions(Other.Arguments, Bound) &&
         !llvm::is_contained(Other.Names, Counter)))
      continue;
    for (const auto [Ours, Theirs] : llvm::zip(InLoop.Names, Other.Names))
      if (Ours == Counter)
        Names.push_back(Theirs);
  }
  if (llvm::is_contained(Names, Counter))
    return {};
  return Names;
}

namespace {

class BranchDropsOffsetCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  /// Reports `Load(i, 1)` in a loop of the arm \p Looping, if the arm \p Other
  /// has `Load(first, n)` and only that arm uses `first`.
  void compareArms(Tokens Condition, Tokens Looping, Tokens Other,
                   const Reader &Code) {
    const auto IsDropped = [&](StringRef Name) {
      return looksLikeVariable(Name) && !Code.mentions(Looping, Name) &&
             !Code.mentions(Condition, Name) &&
             !Code.declaresOrSets(Other, Name);
    };
    std::optional<std::vector<Call>> OtherCalls;
    for (const RawToken &For : Looping) {
      const StringRef Counter = Code.zeroBasedCounter(&For);
      if (Counter.empty())
        continue;
      for (const Call &InLoop : Code.calls(Code.statement(&For))) {
        if (!llvm::is_contained(InLoop.Names, Counter))
          continue;
        if (!OtherCalls)
          OtherCalls = Code.calls(Other);
        for (const StringRef Offset : namesInPlaceOf(
                 Counter, Code.boundOf(&For), InLoop, *OtherCalls, Code))
          if (IsDropped(Offset))
            report(InLoop.Callee->Begin,
                   "'" + InLoop.Function + "' gets '" + Counter +
                       "', which starts at 0, where the other branch passes '" +
                       Offset + "'; add '" + Offset +
                       "' if it applies here too");
      }
    }
  }

  void checkText(const SourceText &Source) override {
    const Reader Code(Source);
    for (const RawToken &If : Source.tokens()) {
      if (If.InDirective || !Code.is(&If, "if"))
        continue;
      const Tokens Condition = Code.condition(&If);
      const Tokens Then = Code.statement(Condition.end());
      if (!Code.is(Then.end(), "else"))
        continue;
      // For an `else if`, this covers only its condition and first arm.
      const Tokens Else = Code.statement(Code.next(Then.end()));
      compareArms(Condition, Then, Else, Code);
      compareArms(Condition, Else, Then, Code);
    }
  }
};

} // namespace

static const RegisterCheck<BranchDropsOffsetCheck> Registration(
    {.Name = "cann-branch-drops-offset", .Level = Severity::LikelyBug});

} // namespace clang::tidy::cann
