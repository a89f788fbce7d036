#include "checks/examples/fixes/Coverage.h"
#include "checks/examples/model/Declarations.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::cann::examples {

namespace {

/// Stops at a call that the run did not make and that leads to a copy.
class MissedCopyFinder : public ConstDynamicRecursiveASTVisitor {
public:
  explicit MissedCopyFinder(const Program &Facts) : Facts(Facts) {}

  bool VisitCallExpr(const CallExpr *Call) override {
    const FunctionDecl *Callee = Call->getDirectCallee();
    if (!Callee || (!IsInMissedCall && Facts.Calls.contains(Call)))
      return true;
    if (isAclCopy(Callee))
      return false;
    const FunctionDecl *Definition = visibleDefinition(*Callee);
    if (!Definition || !Searched.insert(Definition).second)
      return true;
    const llvm::SaveAndRestore Inside(IsInMissedCall, true);
    return TraverseStmt(Definition->getBody());
  }

private:
  const Program &Facts;
  llvm::DenseSet<const FunctionDecl *> Searched;
  bool IsInMissedCall = false;
};

} // namespace

bool sawEveryCopy(const Program &Facts) {
  MissedCopyFinder Finder(Facts);
  return !Facts.HasGaps &&
         llvm::all_of(Facts.Functions, [&](const FunctionDecl *Function) {
           return Finder.TraverseStmt(Function->getBody());
         });
}

/// Whether an inactive preprocessor branch has a name that the run declared or,
/// in the main file, an ACL name, a macro definition or an alias.
static bool mayAffectModel(const FileSpan &Skipped, const Program &Facts,
                           const TranslationUnit &Unit) {
  const SourceText &Source = Unit.text(Skipped.File);
  const bool IsMain = Skipped.File == Unit.sources().getMainFileID();
  const IdentifierTable &Identifiers = Facts.Context.Idents;
  return llvm::any_of(Unit.tokensOf(Skipped), [&](const RawToken &Tok) {
    if (!Tok.is(tok::raw_identifier))
      return false;
    const StringRef Word = Source.spelling(Tok);
    if (IsMain && (Word.starts_with_insensitive("acl") || Word == "define" ||
                   Word == "using" || Word == "typedef"))
      return true;
    const auto Known = Identifiers.find(Word);
    return Known != Identifiers.end() && Facts.Names.contains(Known->second);
  });
}

Premises premisesOf(const Program &Facts, const TranslationUnit &Unit) {
  Premises Assumed{.Macros = {{Unit.sources().getMainFileID(), 0, UINT_MAX}}};
  for (const InactiveBranch *Branch : Unit.inactiveBranches())
    if (mayAffectModel(Branch->Skipped, Facts, Unit))
      Assumed.Text.push_back(Branch->Conditional);
  return Assumed;
}

} // namespace clang::tidy::cann::examples
