#ifndef CANN_TIDY_CHECKS_ANALYSIS_FILESPAN_H
#define CANN_TIDY_CHECKS_ANALYSIS_FILESPAN_H

#include "clang/Basic/SourceLocation.h"

namespace clang::tidy::cann {

/// Bytes [Begin, End) of a file.
struct FileSpan {
  FileID File;
  unsigned Begin = 0;
  unsigned End = 0;

  friend bool operator==(const FileSpan &, const FileSpan &) = default;
  bool contains(FileIDAndOffset Place) const {
    return File == Place.first && Begin <= Place.second && Place.second < End;
  }
  bool overlaps(const FileSpan &Other) const {
    return File == Other.File && Begin < Other.End && Other.Begin < End;
  }
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_FILESPAN_H
