#include "checks/spacing/BlankRuns.h"
#include "checks/support/TextCheck.h"

namespace clang::tidy::cann {

using Tokens = SmallVector<const RawToken *, 32>;

/// The statement that \p Semicolon ends; empty if a directive cuts through it.
static Tokens statementBefore(const RawToken &Semicolon,
                              const SourceText &Source) {
  Tokens Statement;
  int Depth = 0;
  for (const RawToken *Tok = &Source.blocks().statementStart(Semicolon);
       Tok != &Semicolon; Tok = Source.codeAfter(*Tok)) {
    if (Tok->InDirective && Depth != 0)
      return {};
    if (Tok->InDirective) {
      Statement.clear();
    } else {
      Depth += Tok->nesting();
      Statement.push_back(Tok);
    }
  }
  return Statement;
}

/// Whether the parenthesis \p Open opens a call, and not a cast or a sizeof.
static bool opensCall(const RawToken &Open, const SourceText &Source) {
  const RawToken *Name = Source.nameBefore(Open);
  return Name &&
         !llvm::is_contained({"static_cast", "reinterpret_cast", "const_cast",
                              "sizeof", "alignof", "decltype"},
                             Source.spelling(*Name));
}

/// The names that \p Statement sets from a call: one, or those of a structured
/// binding.
static SmallVector<StringRef> namesSetFromCall(const Tokens &Statement,
                                               const SourceText &Source) {
  SmallVector<StringRef> Names;
  bool InBinding = false;
  bool InValue = false;
  int Depth = 0;
  for (size_t I = 0; I < Statement.size(); ++I) {
    const RawToken &Tok = *Statement[I];
    const StringRef Word = Source.spelling(Tok);
    if (InValue) {
      if (Tok.is(tok::l_paren) && opensCall(Tok, Source))
        return Names;
      continue;
    }
    // In `if (a) x = f();` the assignment is not a sibling of the next `if`.
    if (llvm::is_contained({"if", "else", "for", "while", "do", "return"},
                           Word))
      return {};
    const bool AfterType =
        I > 0 && (Source.spelling(*Statement[I - 1]) == "auto" ||
                  Statement[I - 1]->isOneOf(tok::amp, tok::ampamp));
    // `Type name(...)` and `Type name{...}`
    const bool OpensInitializer =
        I > 1 && Tok.isOneOf(tok::l_paren, tok::l_brace) &&
        Statement[I - 1]->is(tok::raw_identifier) &&
        Statement[I - 2]->isOneOf(tok::raw_identifier, tok::greater, tok::star,
                                  tok::amp);
    if (Tok.is(tok::l_square) && AfterType) {
      InBinding = true;
      Names.clear();
    } else if (Tok.is(tok::raw_identifier) && InBinding) {
      Names.push_back(Word);
    } else if (Tok.is(tok::raw_identifier) && Depth == 0) {
      Names = {Word};
    }
    InValue = Depth == 0 && (Tok.is(tok::equal) || OpensInitializer);
    Depth += Tok.nesting();
  }
  return {};
}

static std::optional<StringRef> testedName(const RawToken &If,
                                           ArrayRef<StringRef> Names,
                                           const SourceText &Source) {
  int Depth = 0;
  for (const RawToken *Tok = Source.codeAfter(If); Tok;
       Tok = Source.codeAfter(*Tok)) {
    Depth += Tok->nesting();
    if (Depth <= 0 && Source.spelling(*Tok) != "constexpr")
      break;
    if (llvm::is_contained(Names, Source.spelling(*Tok)))
      return Source.spelling(*Tok);
  }
  return std::nullopt;
}

namespace {

class BlankBeforeCheckCheck : public TextCheck {
public:
  using TextCheck::TextCheck;

private:
  void checkText(const SourceText &Source) override {
    for (const BlankRun &Run : blankRuns(Source)) {
      if (!Run.Before || !Run.After)
        continue;
      const RawToken *If = Source.codeAfter(*Run.Before);
      if (!If || If->InDirective || Source.spelling(*If) != "if")
        continue;
      const RawToken *End = Source.codeBefore(*If);
      if (!End || End->InDirective || !End->is(tok::semi))
        continue;
      const std::optional<StringRef> Name = testedName(
          *If, namesSetFromCall(statementBefore(*End, Source), Source), Source);
      const std::optional<Edit> Removal = Run.shortenTo(0, Source);
      if (Name && Removal)
        report(Removal->Begin,
               "remove the blank line between setting '" + *Name +
                   "' and checking it",
               {*Removal});
    }
  }
};

} // namespace

static const RegisterCheck<BlankBeforeCheckCheck>
    Registration({.Name = "cann-blank-before-check",
                  .Rule = "G.FMT.17",
                  .Level = Severity::Style});

} // namespace clang::tidy::cann
