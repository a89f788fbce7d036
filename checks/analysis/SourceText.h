// A tokenized file that also knows its place in Clang's source manager.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_SOURCETEXT_H
#define CANN_TIDY_CHECKS_ANALYSIS_SOURCETEXT_H

#include "fixits/TokenizedText.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::cann {

using fixits::Block;
using fixits::BlockKind;
using fixits::RawToken;

/// The absolute path of \p File with symbolic links resolved.
inline std::string realPathOf(const SourceManager &SM, FileID File) {
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  return Entry ? SM.getFileManager().getCanonicalName(*Entry).str() : "";
}

class SourceText : public fixits::TokenizedText {
public:
  SourceText(const SourceManager &SM, FileID File)
      : TokenizedText(SM.getBufferData(File)), Path(realPathOf(SM, File)),
        Start(SM.getLocForStartOfFile(File)) {}

  StringRef path() const { return Path; }
  SourceLocation location(unsigned Offset) const {
    return Start.getLocWithOffset(static_cast<int>(Offset));
  }

private:
  std::string Path;
  SourceLocation Start;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_SOURCETEXT_H
