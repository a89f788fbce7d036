// Finds the brackets, blocks and statements of a file from raw tokens alone, so
// that text checks work on kernels and on inactive #if branches.

#ifndef CANN_TIDY_FIXITS_BLOCKS_H
#define CANN_TIDY_FIXITS_BLOCKS_H

#include "fixits/RawTokens.h"
#include "llvm/ADT/ArrayRef.h"
#include <cstdint>

namespace fixits {

enum class BlockKind : std::uint8_t {
  File,
  Namespace,
  /// `extern "C" { ... }`
  Linkage,
  /// A class, struct or union.
  Type,
  Enum,
  /// The body of a function, lambda or statement.
  Code,
  Initializer,
};

struct Block {
  BlockKind Kind = BlockKind::File;
  const Block *Parent = nullptr;
  /// The `{`, and the first token of the statement that it belongs to. Both are
  /// null for the file.
  const RawToken *Open = nullptr;
  const RawToken *Head = nullptr;
  bool IsInParentheses = false;

  bool isNamespaceScope() const {
    return Kind == BlockKind::File || Kind == BlockKind::Namespace ||
           Kind == BlockKind::Linkage;
  }
};

/// Braces in a directive open and close nothing. Each branch of an #if starts
/// from the braces that were open before it.
class Blocks {
public:
  Blocks(llvm::StringRef Text, llvm::ArrayRef<RawToken> Tokens);

  /// The innermost block that is open just after \p Tok: for a `{` the one that
  /// it opens, for a `}` the one around the block that it closes.
  const Block &after(const RawToken &Tok) const {
    return All[at(Tok).OpenAfter];
  }
  /// The innermost block that is open just before \p Tok.
  const Block &before(const RawToken &Tok) const {
    return &Tok == Tokens.data() ? All.front() : after(*(&Tok - 1));
  }

  /// The bracket that matches the bracket \p Tok, or the end of the tokens if
  /// none does. Any other token is its own partner.
  const RawToken *partnerOf(const RawToken &Tok) const {
    return Tokens.data() + at(Tok).Partner;
  }
  /// Whether \p Tok is a `;` or a brace, and stands outside parentheses.
  bool separatesStatements(const RawToken &Tok) const {
    return at(Tok).IsSeparator;
  }
  /// The first token of the innermost statement that holds \p Tok. A statement
  /// includes its braced lists, and goes on after a lambda.
  const RawToken &statementStart(const RawToken &Tok) const {
    return Tokens[at(Tok).Statement];
  }

private:
  /// Indexes into All and Tokens.
  struct Position {
    unsigned OpenAfter;
    unsigned Partner;
    unsigned Statement : 31;
    unsigned IsSeparator : 1;
  };

  const Position &at(const RawToken &Tok) const {
    return Positions[&Tok - Tokens.data()];
  }
  void matchBrackets();

  llvm::ArrayRef<RawToken> Tokens;
  std::vector<Block> All;
  std::vector<Position> Positions;
};

} // namespace fixits

#endif // CANN_TIDY_FIXITS_BLOCKS_H
