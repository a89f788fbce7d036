#ifndef CANN_TIDY_CHECKS_ANALYSIS_MACROPARAMETERS_H
#define CANN_TIDY_CHECKS_ANALYSIS_MACROPARAMETERS_H

#include "clang/Lex/MacroInfo.h"

namespace clang::tidy::cann {

/// What the body of a macro does with one of its parameters.
struct ParameterUse {
  unsigned Count = 0;
  /// The parameter is an operand of `#` or `##`, so spelling matters.
  bool IsQuoted = false;
};

/// One for each parameter, in order.
SmallVector<ParameterUse> parameterUses(const MacroInfo &Macro);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_MACROPARAMETERS_H
