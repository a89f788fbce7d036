// A conversion and its argument can be made to agree in two ways: by changing
// the one or by casting the other. The first is plainly what was meant only in
// a message for people, and where the text does not change its sense.

#ifndef CANN_TIDY_CHECKS_WARNINGS_FORMATINTENT_H
#define CANN_TIDY_CHECKS_WARNINGS_FORMATINTENT_H

#include "checks/analysis/PrintfCall.h"
#include "checks/analysis/TranslationUnit.h"

namespace clang::tidy::cann {

/// The caveat for giving \p Spec the length and letter \p Tail; empty if there
/// is none.
StringRef doubtAboutIntent(const PrintfCall &Call, const Conversion &Spec,
                           StringRef Tail, const TranslationUnit &Unit);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_WARNINGS_FORMATINTENT_H
