#include "driver/engine/SkippingConsumer.h"
#include "checks/analysis/SourceText.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace canntidy {

SkippingConsumer::Origin SkippingConsumer::originOf(const Decl &Declaration) {
  const SourceManager &SM = Compiler.getSourceManager();
  const SourceLocation Loc = Declaration.getLocation();
  if (Loc.isInvalid() || SM.isLoadedSourceLocation(Loc))
    return Origin::System;
  const SourceLocation Written = SM.getExpansionLoc(Loc);
  if (SM.isInSystemHeader(Written))
    return Origin::System;
  const auto [Known, IsNew] = Origins.try_emplace(SM.getFileID(Written));
  if (IsNew)
    Known->second =
        llvm::is_contained(Analysed, tidy::cann::realPathOf(SM, Known->first))
            ? Origin::Analysed
            : Origin::Repository;
  return Known->second;
}

bool SkippingConsumer::shouldSkipFunctionBody(Decl *Function) {
  // Analysed code may instantiate a template, whose body may then hold the only
  // use of a declaration, or cause a warning.
  if (Function->isTemplated())
    return false;
  const Origin From = originOf(*Function);
  return From == Origin::System ||
         (From == Origin::Repository && !NeedsRepositoryBodies);
}

template <typename T>
bool SkippingConsumer::involvesAnalysedCode(ArrayRef<T> List) {
  return llvm::any_of(
      List, [&](const T &Each) { return involvesAnalysedCode(Each); });
}

bool SkippingConsumer::involvesAnalysedCode(QualType Type) {
  if (Type.isNull())
    return false;
  const clang::Type *Plain = Type.getCanonicalType().getTypePtr();
  if (const TagDecl *Tag = Plain->getAsTagDecl())
    return involvesAnalysedCode(*Tag);
  if (const auto *Function = dyn_cast<FunctionProtoType>(Plain))
    return involvesAnalysedCode(Function->getReturnType()) ||
           involvesAnalysedCode(Function->getParamTypes());
  if (const auto *Array = dyn_cast<ArrayType>(Plain))
    return involvesAnalysedCode(Array->getElementType());
  return involvesAnalysedCode(Plain->getPointeeType());
}

bool SkippingConsumer::involvesAnalysedCode(const TemplateArgument &Argument) {
  switch (Argument.getKind()) {
  case TemplateArgument::Type:
    return involvesAnalysedCode(Argument.getAsType());
  case TemplateArgument::Declaration:
    return involvesAnalysedCode(*Argument.getAsDecl());
  case TemplateArgument::Template:
    if (const auto *Template = Argument.getAsTemplate().getAsTemplateDecl())
      return involvesAnalysedCode(*Template);
    return false;
  case TemplateArgument::Pack:
    return involvesAnalysedCode(Argument.pack_elements());
  default:
    return false;
  }
}

bool SkippingConsumer::involvesAnalysedCode(const Decl &Declaration) {
  if (const auto Known = Involvement.find(&Declaration);
      Known != Involvement.end())
    return Known->second;
  const TemplateArgumentList *Arguments = nullptr;
  if (const auto *Class =
          dyn_cast<ClassTemplateSpecializationDecl>(&Declaration))
    Arguments = &Class->getTemplateArgs();
  else if (const auto *Function = dyn_cast<FunctionDecl>(&Declaration))
    Arguments = Function->getTemplateSpecializationArgs();
  const DeclContext *Owner = Declaration.getLexicalDeclContext();

  // A type with no linkage must have its templates defined, or Clang objects.
  const auto *Tag = dyn_cast<TagDecl>(&Declaration);
  const Origin From = originOf(Declaration);
  const bool Involved =
      From == Origin::Analysed ||
      (From == Origin::Repository && Tag && !Tag->isExternallyVisible()) ||
      (Arguments && involvesAnalysedCode(Arguments->asArray())) ||
      (Owner && !Owner->isFileContext() && !isa<LinkageSpecDecl>(Owner) &&
       involvesAnalysedCode(*cast<Decl>(Owner)));
  return Involvement[&Declaration] = Involved;
}

/// Cancels the instantiation of a system header's template that involves no
/// analysed code: `std::vector<int>::push_back`, but not `vector<MyType>`'s.
void SkippingConsumer::HandleCXXImplicitFunctionInstantiation(
    FunctionDecl *Function) {
  const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
  auto &Pending = Compiler.getSema().PendingInstantiations;
  if (!Pattern || originOf(*Pattern) != Origin::System || Pending.empty() ||
      Pending.back().first != Function || involvesAnalysedCode(*Function) ||
      Function->getReturnType()->isUndeducedType())
    return;
  Pending.pop_back();
  Function->setInstantiationIsPending(false);
  // Clang marks the instantiation of a skipped template body the same way.
  Function->setHasSkippedBody();
}

/// Whether Clang warns if \p Declaration has no use in this translation unit.
bool SkippingConsumer::mayLookUnused(const Decl &Declaration) {
  if (isa<NamespaceDecl, LinkageSpecDecl>(Declaration))
    return llvm::any_of(
        cast<DeclContext>(Declaration).noload_decls(),
        [&](const Decl *Inner) { return mayLookUnused(*Inner); });
  if (!isa<FunctionDecl, VarDecl, TagDecl>(Declaration) ||
      originOf(Declaration) != Origin::Analysed)
    return false;
  if (Compiler.getSourceManager().isInMainFile(Declaration.getLocation()))
    return true;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Declaration))
    return !Function->isInlined() && !Function->isExternallyVisible();
  const auto *Variable = dyn_cast<VarDecl>(&Declaration);
  return Variable && !Variable->getType().isConstQualified() &&
         !Variable->isExternallyVisible();
}

bool SkippingConsumer::HandleTopLevelDecl(DeclGroupRef Group) {
  for (Decl *Each : Group) {
    // Instantiations arrive here too, but are traversed through their template.
    const auto *Function = dyn_cast<FunctionDecl>(Each);
    if (originOf(*Each) == Origin::System ||
        !Each->getLexicalDeclContext()->isTranslationUnit() ||
        (Function && Function->isTemplateInstantiation()) ||
        isa<VarTemplateSpecializationDecl>(Each))
      continue;
    TopLevel.push_back(Each);
    NeedsRepositoryBodies = NeedsRepositoryBodies || mayLookUnused(*Each);
  }
  return !Compiler.getDiagnostics().hasUncompilableErrorOccurred();
}

static bool isInstantiatedTemplate(const Decl &Declaration) {
  if (const auto *Class = dyn_cast<ClassTemplateDecl>(&Declaration))
    return !Class->specializations().empty();
  const auto *Function = dyn_cast<FunctionTemplateDecl>(&Declaration);
  return Function && !Function->specializations().empty();
}

/// Adds analysed code, and from other headers only instantiated templates.
/// Another parse checks the rest, but may not have these instantiations.
void SkippingConsumer::addToScope(Decl &Declaration,
                                  std::vector<Decl *> &Scope) {
  if (originOf(Declaration) == Origin::Analysed ||
      isInstantiatedTemplate(Declaration))
    Scope.push_back(&Declaration);
  else if (isa<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(Declaration))
    for (Decl *Inner : cast<DeclContext>(Declaration).noload_decls())
      addToScope(*Inner, Scope);
}

void SkippingConsumer::HandleTranslationUnit(ASTContext &Context) {
  std::vector<Decl *> Scope;
  for (Decl *Each : TopLevel)
    addToScope(*Each, Scope);
  Context.setTraversalScope(Scope);
}

} // namespace canntidy
