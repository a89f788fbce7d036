// An unread declaration may still have a purpose: to assert at compile time, to
// instantiate a template that registers itself, or to keep a symbol linked. The
// ways are endless, so this lists the "plain" shapes, which do none of that.

#ifndef CANN_TIDY_CHECKS_UNUSED_PLAINSHAPE_H
#define CANN_TIDY_CHECKS_UNUSED_PLAINSHAPE_H

#include "clang/AST/Decl.h"

namespace clang::tidy::cann {

/// Whether \p D, a variable or an alias, has only ordinary types and
/// arithmetic in it. What its calls do at run time is for effectOf() to say.
bool hasPlainShape(const NamedDecl &D);

/// The same for a statement that assigns to such a variable.
bool hasPlainShape(const Expr &Code);

/// Whether the type or initialiser of \p Variable names a non-std template.
bool instantiatesTemplate(const VarDecl &Variable);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_PLAINSHAPE_H
