#include "checks/examples/fixes/Coverage.h"
#include "checks/examples/model/Declarations.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace clang::tidy::cann::examples {

namespace {

/// Stops at a call that the run did not make and that leads to a copy.
class MissedCopyFinder : public ConstDynamicRecursiveASTVisitor {
public:
  explicit MissedCopyFinder(const Program &Facts) : Facts(Facts) {}

  bool VisitCallExpr(const CallExpr *Call) override {
    const FunctionDecl *Callee = Call->getDirectCallee();
    if (!Callee || (Skipped == 0 && Facts.Calls.contains(Call)))
      return true;
    if (isAclCopy(Callee))
      return false;
    const FunctionDecl *Definition = visibleDefinition(*Callee);
    if (!Definition || !Searched.insert(Definition).second)
      return true;
    ++Skipped;
    const bool IsFreeOfCopies = TraverseStmt(Definition->getBody());
    --Skipped;
    return IsFreeOfCopies;
  }

private:
  const Program &Facts;
  llvm::DenseSet<const FunctionDecl *> Searched;
  /// How many calls that were not made enclose the current code.
  unsigned Skipped = 0;
};

} // namespace

bool sawEveryCopy(const Program &Facts) {
  MissedCopyFinder Finder(Facts);
  return !Facts.HasGaps &&
         llvm::all_of(Facts.Functions, [&](const FunctionDecl *Function) {
           return Finder.TraverseStmt(Function->getBody());
         });
}

static bool mayMatter(const FileSpan &Skipped, const Program &Facts,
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
    if (mayMatter(Branch->Skipped, Facts, Unit))
      Assumed.Text.push_back(Branch->Conditional);
  return Assumed;
}

} // namespace clang::tidy::cann::examples
