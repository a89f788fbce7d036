#ifndef CANN_TIDY_CHECKS_SUPPORT_TEXTCHECK_H
#define CANN_TIDY_CHECKS_SUPPORT_TEXTCHECK_H

#include "checks/analysis/Encoding.h"
#include "checks/analysis/SourceText.h"
#include "checks/support/CannCheck.h"

namespace clang::tidy::cann {

/// A check that needs no parse. The plugin calls it from the preprocessor for
/// each of the repository's files; the driver calls it directly. One instance
/// sees many files. Its fixes change only white space and comments.
class TextCheck : public CannCheck {
public:
  using CannCheck::CannCheck;

  void registerPPCallbacks(const SourceManager &SM, Preprocessor *PP,
                           Preprocessor *ModuleExpanderPP) final;
  void runOn(const SourceText &Source, StringRef PathInRepository,
             const SourceManager &SM);

protected:
  virtual void checkText(const SourceText &Source) = 0;

  /// With a \p Caveat the fix is unsafe; see Fix.
  void report(unsigned Offset, const Twine &Message,
              std::vector<Edit> Edits = {}, StringRef Caveat = {},
              Details More = {});

  const SourceManager &sources() const { return *Sources; }

private:
  const SourceManager *Sources = nullptr;
  const SourceText *Current = nullptr;
  /// The current file lexed as GBK; computed at its first finding.
  std::optional<GbkReading> AsGbk;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_TEXTCHECK_H
