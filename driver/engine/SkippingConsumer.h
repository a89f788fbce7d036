// Leaves out the parts of a parse that cannot change a finding in the files
// being analysed: most function bodies, and most template instantiations.

#ifndef CANN_TIDY_DRIVER_ENGINE_SKIPPINGCONSUMER_H
#define CANN_TIDY_DRIVER_ENGINE_SKIPPINGCONSUMER_H

#include "driver/support/Base.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"

namespace canntidy {

class SkippingConsumer : public clang::ASTConsumer {
public:
  /// \p Analysed are real paths.
  SkippingConsumer(clang::CompilerInstance &Compiler, Strings Analysed)
      : Compiler(Compiler), Analysed(std::move(Analysed)) {}

  bool shouldSkipFunctionBody(clang::Decl *Function) override;
  void HandleCXXImplicitFunctionInstantiation(
      clang::FunctionDecl *Function) override;
  bool HandleTopLevelDecl(clang::DeclGroupRef Group) override;
  /// Narrows the AST's traversal scope to what the checks must see.
  void HandleTranslationUnit(clang::ASTContext &Context) override;

private:
  enum class Origin : std::uint8_t { System, Repository, Analysed };

  Origin originOf(const clang::Decl &Declaration);
  bool involvesAnalysedCode(const clang::Decl &Declaration);
  bool involvesAnalysedCode(const clang::TemplateArgument &Argument);
  bool involvesAnalysedCode(clang::QualType Type);
  template <typename T> bool involvesAnalysedCode(ArrayRef<T> List);
  bool mayLookUnused(const clang::Decl &Declaration);
  void addToScope(clang::Decl &Declaration, std::vector<clang::Decl *> &Scope);

  clang::CompilerInstance &Compiler;
  Strings Analysed;
  llvm::DenseMap<clang::FileID, Origin> Origins;
  llvm::DenseMap<const clang::Decl *, bool> Involvement;
  std::vector<clang::Decl *> TopLevel;
  /// Set once an analysed declaration could be reported as unused. Its only use
  /// may be in a later header, so repository bodies are no longer skipped.
  bool NeedsRepositoryBodies = false;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_SKIPPINGCONSUMER_H
