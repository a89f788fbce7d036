// The adapter for stock clang-tidy. It turns findings into diagnostics, and
// works around what clang-tidy does to fix-its on their way to the file.

#ifndef CANN_TIDY_CHECKS_PLUGIN_STOCKSINK_H
#define CANN_TIDY_CHECKS_PLUGIN_STOCKSINK_H

#include "checks/support/FindingSink.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"

namespace clang::tidy::cann {

class StockSink : public FindingSink {
public:
  explicit StockSink(ClangTidyContext &Context) : Context(Context) {}

  void accept(std::vector<CheckFinding> Findings, const SourceManager &SM,
              const TranslationUnit *Unit) override;

private:
  ClangTidyContext &Context;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_PLUGIN_STOCKSINK_H
