// A declaration that nothing reads may still be there for something: to stop a
// build, to instantiate a template that registers itself, or to keep a symbol
// linked. The ways are endless, so this lists the shapes that do none of it.

#ifndef CANN_TIDY_CHECKS_UNUSED_PLAINSHAPE_H
#define CANN_TIDY_CHECKS_UNUSED_PLAINSHAPE_H

#include "clang/AST/Decl.h"

namespace clang::tidy::cann {

/// Whether \p D, a variable or an alias, has only ordinary types and
/// arithmetic in it. What its calls do at run time is for effectOf() to say.
bool hasPlainShape(const NamedDecl &D);

/// The same for a statement that assigns to it.
bool hasPlainShape(const Expr &Code);

/// Whether its type or its value names a template outside the standard library.
bool instantiatesTemplate(const VarDecl &Variable);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_UNUSED_PLAINSHAPE_H
