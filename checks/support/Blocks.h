// The braces of a file and what each pair is for, told from raw tokens alone so
// that it works on kernels and on inactive #if branches.

#ifndef CANN_TIDY_CHECKS_SUPPORT_BLOCKS_H
#define CANN_TIDY_CHECKS_SUPPORT_BLOCKS_H

#include "fixits/RawTokens.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include <cstdint>

namespace clang::tidy::cann {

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
  const fixits::RawToken *Open = nullptr;
  const fixits::RawToken *Head = nullptr;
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
  Blocks(StringRef Text, ArrayRef<fixits::RawToken> Tokens);

  /// The innermost block that is open just after \p Tok: for a `{` the one that
  /// it opens, for a `}` the one around the block that it closes.
  const Block &after(const fixits::RawToken &Tok) const {
    return *OpenAfter[&Tok - Tokens.data()];
  }
  /// The innermost block that is open just before \p Tok.
  const Block &before(const fixits::RawToken &Tok) const {
    return &Tok == Tokens.data() ? All.front() : after(*(&Tok - 1));
  }

private:
  ArrayRef<fixits::RawToken> Tokens;
  std::vector<Block> All;
  std::vector<const Block *> OpenAfter;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_BLOCKS_H
