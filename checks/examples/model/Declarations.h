// Questions about types and functions that the model and the fixes both ask.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_MODEL_DECLARATIONS_H
#define CANN_TIDY_CHECKS_EXAMPLES_MODEL_DECLARATIONS_H

#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::cann::examples {

/// The name of the class template of namespace std that \p Type is made from.
StringRef standardTemplateName(QualType Type);
/// The element type, as written, of an array, std::vector, std::array or
/// std::initializer_list; null for any other type.
QualType elementTypeOf(QualType Type);
/// The T of a parameter written `std::vector<T> &` or `T *`, if it is one.
const SubstTemplateTypeParmType *deducedElementOf(const ParmVarDecl &Parameter);

bool isInMainFile(const Decl &D);
/// The definition of \p Function, if its body may be read. The driver skips the
/// bodies of system headers and the plain ones of other headers, so those do
/// not count even where they are there.
const FunctionDecl *visibleDefinition(const FunctionDecl &Function);

/// Whether \p Function is aclrtMemcpy or aclrtMemcpyAsync.
bool isAclCopy(const FunctionDecl *Function);
/// Whether \p Function is printf, fprintf or the like, or a stream's `<<`.
bool onlyPrints(const FunctionDecl &Function);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_MODEL_DECLARATIONS_H
