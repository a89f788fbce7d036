// A file as the lexer sees it before any preprocessing: every #if branch,
// comments included.

#ifndef CANN_TIDY_FIXITS_RAWTOKENS_H
#define CANN_TIDY_FIXITS_RAWTOKENS_H

#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace fixits {

struct RawToken {
  unsigned Begin;
  unsigned End;
  /// Keywords are raw_identifier too. `<a/b.h>` of an include is header_name.
  clang::tok::TokenKind Kind;
  /// Part of a preprocessor directive, its continued lines included.
  bool InDirective;
  /// The `#` that begins a directive.
  bool StartsDirective;

  bool is(clang::tok::TokenKind Other) const { return Kind == Other; }
  template <typename... Kinds> bool isOneOf(Kinds... Others) const {
    return (is(Others) || ...);
  }
  /// 1 for an opening bracket of any kind, -1 for a closing one.
  int nesting() const {
    using namespace clang::tok;
    return isOneOf(l_paren, l_square, l_brace) -
           isOneOf(r_paren, r_square, r_brace);
  }
  llvm::StringRef in(llvm::StringRef Text) const {
    return Text.slice(Begin, End);
  }
};

/// \p Text must be followed by a NUL, as strings and file buffers are.
std::vector<RawToken> lexRaw(llvm::StringRef Text);
/// Like lexRaw(), but without the comments.
std::vector<RawToken> lexCode(llvm::StringRef Text);

/// Whether the compiler reads the same program from both texts, so that they
/// differ only in white space and comments.
bool haveSameTokens(llvm::StringRef Before, llvm::StringRef After);

} // namespace fixits

#endif // CANN_TIDY_FIXITS_RAWTOKENS_H
