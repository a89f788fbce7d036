// The second byte of a GBK character may be 0x5C. Clang takes it for a
// backslash, which escapes a quote or joins two lines; g++ with
// -finput-charset=GBK does not. So the two may read different tokens.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_ENCODING_H
#define CANN_TIDY_CHECKS_ANALYSIS_ENCODING_H

#include "checks/analysis/SourceText.h"

namespace clang::tidy::cann {

class GbkReading {
public:
  explicit GbkReading(const SourceText &Source);

  /// Whether the file has other tokens when read as GBK than Clang sees.
  bool differs() const { return !Tokens.empty(); }

  /// Whether differs() holds and \p Offset is inside one of the GBK tokens.
  bool splitsToken(unsigned Offset) const;

private:
  /// Without comments; empty if they are the same as Clang's.
  std::vector<RawToken> Tokens;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_ENCODING_H
