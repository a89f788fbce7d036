// Questions about types and functions that the model and the fixes both ask.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_MODEL_DECLARATIONS_H
#define CANN_TIDY_CHECKS_EXAMPLES_MODEL_DECLARATIONS_H

#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::cann::examples {

/// "vector" for a std::vector<T>; empty unless \p Type is a template of std.
StringRef standardTemplateName(QualType Type);
/// \p Type must be a specialization of a class template.
const TemplateArgument &templateArgumentOf(QualType Type, unsigned Index);
/// The element type, as written, of an array, std::vector, std::array or
/// std::initializer_list; null for std::vector<bool> and any other type.
QualType elementTypeOf(QualType Type);
/// The T of a parameter written `std::vector<T> &` or `T *`, if it is one.
const SubstTemplateTypeParmType *deducedElementOf(const ParmVarDecl &Parameter);

bool isInMainFile(const Decl &D);
/// The definition of \p Function, if its body may be read. The driver skips
/// bodies in system headers and non-template bodies in other headers. Those are
/// refused even when parsed, so that the plugin gives the same findings.
const FunctionDecl *visibleDefinition(const FunctionDecl &Function);

/// Whether \p Function is aclrtMemcpy or aclrtMemcpyAsync.
bool isAclCopy(const FunctionDecl *Function);
/// Whether \p Function is printf, fprintf or the like, or a stream's `<<`.
bool onlyPrints(const FunctionDecl &Function);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_MODEL_DECLARATIONS_H
