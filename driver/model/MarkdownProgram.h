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
  /// The page calls it C, and it may be.
  bool IsC = false;
};

/// The fenced C++ blocks that have an #include and define main().
std::vector<MarkdownProgram> findPrograms(StringRef Page);

/// The name of the source that stands for a page's program.
std::string markdownBlockName(StringRef PagePath, size_t Index, bool IsC);
size_t markdownBlockIndex(StringRef BlockName);
bool isMarkdownBlock(StringRef Path);
bool isMarkdownBlockInC(StringRef Path);
/// The page of a block's source; any other path as it is.
StringRef pageOf(StringRef Path);

/// Turns a finding in the source for \p Program into one in its page.
void moveToPage(Finding &Found, const MarkdownProgram &Program,
                Hash PageDigest);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_MODEL_MARKDOWNPROGRAM_H
