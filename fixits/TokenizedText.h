// A file's lines, raw tokens and blocks, computed once and shared by checks.

#ifndef CANN_TIDY_FIXITS_TOKENIZEDTEXT_H
#define CANN_TIDY_FIXITS_TOKENIZEDTEXT_H

#include "fixits/Blocks.h"
#include "fixits/Lines.h"
#include "fixits/RawTokens.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/TinyPtrVector.h"
#include <optional>

namespace fixits {

using llvm::ArrayRef;
using llvm::StringRef;
namespace tok = clang::tok;

/// Whether a name after the token \p Before is declared, as after `int` and not
/// after `return`.
bool mayNameType(const RawToken &Before, StringRef Text);

class TokenizedText {
public:
  /// \p Text must outlive this, and be followed by a NUL.
  explicit TokenizedText(StringRef Text);

  StringRef text() const { return Text; }
  const fixits::Lines &lines() const { return Lines; }
  /// Every token, with comments, directives and inactive branches.
  ArrayRef<RawToken> tokens() const { return Tokens; }
  const Blocks &blocks() const;

  StringRef spelling(const RawToken &Tok) const { return Tok.in(Text); }

  /// The tokens that end after \p Begin and start before \p End.
  ArrayRef<RawToken> tokensIn(unsigned Begin, unsigned End) const;
  ArrayRef<RawToken> tokensOnLine(unsigned Index) const {
    return tokensIn(Lines[Index].Begin, Lines[Index].End);
  }
  /// Whether the line has any token that is not a comment.
  bool hasCodeOnLine(unsigned Index) const {
    return llvm::any_of(tokensOnLine(Index), [](const RawToken &Tok) {
      return !Tok.is(tok::comment);
    });
  }
  /// The token that holds the byte at \p Offset, if any.
  const RawToken *tokenAt(unsigned Offset) const;
  /// The nearest non-comment token before or after \p Tok, if any.
  const RawToken *codeBefore(const RawToken &Tok) const;
  const RawToken *codeAfter(const RawToken &Tok) const;
  /// The `f` of `f(` or `f<A<B>, C>(`, given the `(`. Null if no name is there.
  const RawToken *nameBefore(const RawToken &Open) const;
  /// Whether \p Tok stands after `.` or `->`.
  bool followsMemberAccess(const RawToken &Tok) const {
    const RawToken *Before = codeBefore(Tok);
    return Before && Before->isOneOf(tok::period, tok::arrow);
  }
  /// Whether a word ends just at \p Offset, as `return` does in `return(x)`.
  bool followsWord(unsigned Offset) const;
  /// Whether \p Tok may be in a macro's argument in some build, where a new
  /// comma would split it: with -O2 the C library makes macros of functions
  /// such as htons. So this holds within any parentheses.
  bool mayBeMacroArgument(const RawToken &Tok) const;
  /// `define` for any token of a #define, and so on; empty outside directives.
  StringRef directiveOf(const RawToken &Tok) const;
  /// The directive that holds \p Tok, from its `#`.
  ArrayRef<RawToken> directiveWith(const RawToken &Tok) const;

  /// The comments on lines of their own directly above the line of \p Tok.
  ArrayRef<RawToken> commentsAbove(const RawToken &Tok) const;

  /// The first operand of each directive of that \p Name: the macro of a
  /// `define`, or the header of an `include`.
  std::vector<const RawToken *> operandsOf(StringRef Name) const;
  /// The condition of the #if that holds \p Tok, without parentheses. `ifndef
  /// A` and `if !defined(A)` both give `!`, `defined`, `A`.
  llvm::SmallVector<StringRef> conditionAt(const RawToken &Tok) const;
  /// `A`, if \p Hash starts an include guard: `#ifndef A` or `#if !defined(A)`,
  /// and then, before any code or other #if, a `#define A` with no real value.
  StringRef guardOpenedAt(const RawToken &Hash) const;

  /// The tokens that spell the identifier \p Word and start in [Begin, End).
  ArrayRef<const RawToken *> mentionsOf(StringRef Word, unsigned Begin = 0,
                                        unsigned End = UINT_MAX) const;

private:
  StringRef Text;

  fixits::Lines Lines;
  std::vector<RawToken> Tokens;
  std::vector<ArrayRef<RawToken>> Directives;
  /// Comments with no code between them.
  std::vector<ArrayRef<RawToken>> CommentRuns;
  mutable std::optional<Blocks> Braces;
  mutable std::vector<bool> InParentheses;
  mutable llvm::DenseMap<StringRef, llvm::TinyPtrVector<const RawToken *>>
      Mentions;
};

} // namespace fixits

#endif // CANN_TIDY_FIXITS_TOKENIZEDTEXT_H
