// The programs in a Markdown page. Each is analysed as a source of its own,
// which exists only in memory, and its findings are moved back to the page.

#ifndef CANN_TIDY_DRIVER_MODEL_MARKDOWNPROGRAM_H
#define CANN_TIDY_DRIVER_MODEL_MARKDOWNPROGRAM_H

#include "driver/model/Finding.h"

namespace canntidy {

struct MarkdownProgram {
  /// The bytes [Begin, End) of the page: the lines between the fences.
  unsigned Begin;
  unsigned End;
  unsigned LinesBefore = 0;
  /// Those bytes, with a space for each `>` of a block quote around them.
  std::string Code;
  /// The fence says `c`, and the code has no `std::`.
  bool IsC = false;
};

/// The fenced C++ blocks that have an #include and define main().
std::vector<MarkdownProgram> findPrograms(StringRef Page);

/// The path of the in-memory source for a program: `page.md#program0.cpp`.
std::string markdownBlockName(StringRef PagePath, size_t Index, bool IsC);
size_t markdownBlockIndex(StringRef BlockName);
bool isMarkdownBlock(StringRef Path);
bool isMarkdownBlockInC(StringRef Path);
/// The Markdown file of such a path. Any other path is returned unchanged.
StringRef pageOf(StringRef Path);

/// Turns a finding in the source for \p Program into one in its page.
void moveToPage(Finding &Found, const MarkdownProgram &Program,
                Hash PageDigest);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_MODEL_MARKDOWNPROGRAM_H
