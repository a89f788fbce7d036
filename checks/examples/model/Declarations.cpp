#include "checks/examples/model/Declarations.h"
#include "checks/analysis/Declarations.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::cann::examples {

StringRef standardTemplateName(QualType Type) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsCXXRecordDecl());
  return Class && Class->isInStdNamespace() ? Class->getName() : "";
}

const TemplateArgument &templateArgumentOf(QualType Type, unsigned Index) {
  return cast<ClassTemplateSpecializationDecl>(Type->getAsCXXRecordDecl())
      ->getTemplateArgs()[Index];
}

QualType elementTypeOf(QualType Type) {
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe())
    return Array->getElementType();
  const StringRef Name = standardTemplateName(Type);
  if (Name != "vector" && Name != "array" && Name != "initializer_list")
    return {};
  const QualType Element = templateArgumentOf(Type, 0).getAsType();
  if (Name == "vector" && Element->isBooleanType())
    return {};
  if (const auto *Written = Type->getAs<TemplateSpecializationType>())
    for (const QualType Argument : typesAmong(Written->template_arguments()))
      if (Argument.getCanonicalType() == Element)
        return Argument;
  return Element;
}

const SubstTemplateTypeParmType *
deducedElementOf(const ParmVarDecl &Parameter) {
  const QualType Type = Parameter.getType().getNonReferenceType();
  const QualType Element =
      Type->isPointerType() ? Type->getPointeeType() : elementTypeOf(Type);
  return Element.isNull() ? nullptr
                          : Element->getAs<SubstTemplateTypeParmType>();
}

bool isInMainFile(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  return SM.isWrittenInMainFile(SM.getExpansionLoc(D.getLocation()));
}

const FunctionDecl *visibleDefinition(const FunctionDecl &Function) {
  const SourceManager &SM = Function.getASTContext().getSourceManager();
  const FunctionDecl *Definition = nullptr;
  if (!Function.hasBody(Definition) || Definition->isDependentContext() ||
      SM.isInSystemHeader(Definition->getLocation()))
    return nullptr;
  return isInMainFile(*Definition) || Definition->isTemplateInstantiation() ||
                 Definition->isImplicit()
             ? Definition
             : nullptr;
}

bool isAclCopy(const FunctionDecl *Function) {
  return Function &&
         llvm::is_contained({"aclrtMemcpy", "aclrtMemcpyAsync"},
                            identifierOf(*Function)) &&
         Function->getNumParams() >= 4;
}

bool onlyPrints(const FunctionDecl &Function) {
  if (hasPrintfFormat(Function))
    return true;
  return Function.getOverloadedOperator() == OO_LessLess &&
         standardTemplateName(Function.getReturnType().getNonReferenceType()) ==
             "basic_ostream";
}

} // namespace clang::tidy::cann::examples
