// g++ takes a const parameter as a sign that the callee reads through it, and
// warns if the memory is uninitialised. This follows such memory into calls.

#ifndef CANN_TIDY_CHECKS_CONSTNESS_UNSETMEMORY_H
#define CANN_TIDY_CHECKS_CONSTNESS_UNSETMEMORY_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseSet.h"

namespace clang::tidy::cann {

/// The parameters that some call passes uninitialised memory to, and the
/// methods called on such memory.
llvm::DenseSet<const DeclaratorDecl *> givenUnsetMemory(ASTContext &Context);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_UNSETMEMORY_H
