#ifndef CANN_TIDY_CHECKS_CASTS_NAMEDCAST_H
#define CANN_TIDY_CHECKS_CASTS_NAMEDCAST_H

#include "clang/AST/Expr.h"

namespace clang::tidy::cann {

inline constexpr StringRef StaticCast = "static_cast";

/// The keyword of the one named cast that does what \p Cast does, or nothing if
/// it takes two or none can. For a dependent cast it is the likely one.
StringRef namedCastFor(const CStyleCastExpr &Cast, ASTContext &Context);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CASTS_NAMEDCAST_H
