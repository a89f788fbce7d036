#include "checks/analysis/MacroParameters.h"

namespace clang::tidy::cann {

SmallVector<ParameterUse> parameterUses(const MacroInfo &Macro) {
  SmallVector<ParameterUse> Uses(Macro.getNumParams());
  const ArrayRef<Token> Body = Macro.tokens();
  for (size_t I = 0; !Uses.empty() && I < Body.size(); ++I) {
    const IdentifierInfo *Word = Body[I].getIdentifierInfo();
    const int Parameter = Word ? Macro.getParameterNum(Word) : -1;
    if (Parameter < 0)
      continue;
    // GNU's `, ##args` pastes nothing.
    const bool AfterOperator =
        I > 0 && Body[I - 1].isOneOf(tok::hash, tok::hashhash) &&
        !(Body[I - 1].is(tok::hashhash) && Body[I - 2].is(tok::comma));
    ++Uses[Parameter].Count;
    Uses[Parameter].IsQuoted |=
        AfterOperator || (I + 1 < Body.size() && Body[I + 1].is(tok::hashhash));
  }
  return Uses;
}

} // namespace clang::tidy::cann
