// Changing a printf conversion, say `%d` to `%u`, may change the printed text.
// That is safe only in a message for people, and only if the text keeps its
// meaning. This judges both by heuristics on the callee and the argument.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_FORMATINTENT_H
#define CANN_TIDY_CHECKS_ANALYSIS_FORMATINTENT_H

#include "checks/analysis/PrintfCall.h"

namespace clang::tidy::cann {

/// The caveat for ending \p Spec in \p Tail, a length modifier and a letter
/// such as `lu`; empty if that is safe.
StringRef doubtAboutIntent(const PrintfCall &Call, const Conversion &Spec,
                           StringRef Tail, const TranslationUnit &Unit);

/// The same for any change to the text that \p Call makes.
StringRef doubtAboutText(const PrintfCall &Call, const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_FORMATINTENT_H
