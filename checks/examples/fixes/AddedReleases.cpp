#include "checks/analysis/Declarations.h"
#include "checks/examples/fixes/Fixes.h"

namespace clang::tidy::cann::examples {

static bool shutsDown(const Stmt *Statement) {
  return llvm::is_contained({"aclrtDestroyStream", "aclrtDestroyContext",
                             "aclrtResetDevice", "aclFinalize"},
                            calleeNameOf(Statement));
}

static const Stmt *placeToRelease(const VarDecl &Holder,
                                  const TranslationUnit &Unit) {
  const auto *Function = dyn_cast<FunctionDecl>(Holder.getDeclContext());
  const auto *Body =
      dyn_cast_or_null<CompoundStmt>(Function ? Function->getBody() : nullptr);
  if (!Body || Body->body_empty() || !Holder.getType()->isPointerType())
    return nullptr;
  const auto *Place =
      std::min(llvm::find_if(Body->body(), shutsDown), Body->body_end() - 1);
  const bool IsInScope =
      std::any_of(Body->body_begin(), Place, [&](const Stmt *Statement) {
        const auto *Group = dyn_cast<DeclStmt>(Statement);
        return Group && llvm::is_contained(Group->decls(), &Holder);
      });
  const std::optional<FileSpan> Rest =
      Unit.writtenSpan({(*Place)->getBeginLoc(), Body->getEndLoc()});
  return IsInScope && (shutsDown(*Place) || isa<ReturnStmt>(*Place)) && Rest &&
                 Unit.mentionsOf(Holder.getName(), *Rest).empty()
             ? *Place
             : nullptr;
}

AddedReleases::AddedReleases(ArrayRef<const Resource *> Leaks,
                             const Program &Facts,
                             const TranslationUnit &Unit) {
  llvm::DenseMap<const VarDecl *, unsigned> TimesFilled;
  for (const Resource &Made : Facts.Resources)
    ++TimesFilled[Made.Holder];
  for (const Resource *Leak : Leaks) {
    // Releasing a list would repeat the release of an already released member.
    if (!Leak->Holder || TimesFilled[Leak->Holder] > 1 ||
        !std::ranges::all_of(Leak->Members, &Resource::IsLeaked))
      continue;
    const Stmt *Place = placeToRelease(*Leak->Holder, Unit);
    if (!Place)
      continue;
    const FileSpan Span = Unit.expandedSpan(Place->getSourceRange());
    const SourceText &Source = Unit.text(Span.File);
    const ArrayRef<RawToken> Above =
        Source.commentsAbove(*Source.tokenAt(Span.Begin));
    const unsigned Begin = Above.begin()->Begin;
    const unsigned Line = Source.lines().indexOf(Begin);
    const StringRef Indent = Source.lines().before(Begin);
    if (!Indent.trim().empty())
      continue;
    Places[Leak] = Place;
    Insertions.try_emplace(Place, insert(Span.File, Begin, ""))
        .first->second.Change.Text +=
        (Leak->releaser() + "(" + Leak->Holder->getName() + ");" +
         Source.lines().endingNear(Line) + Indent)
            .str();
  }
}

Fix AddedReleases::fixFor(const Resource &Leak) const {
  const Stmt *Place = Places.lookup(&Leak);
  if (!Place)
    return {};
  return unsafeFix(
      {Insertions.at(Place)},
      "add the release if the device has finished with it by then");
}

} // namespace clang::tidy::cann::examples
