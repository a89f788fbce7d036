#include "driver/engine/pch/IncludeOrder.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/References.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;
using clang::tidy::cann::TranslationUnit;

namespace canntidy {

static std::uint32_t keyOf(FileID File, const SourceManager &SM) {
  // DenseMap keeps the largest keys for itself.
  return hashOf(tidy::cann::realPathOf(SM, File)) & INT32_MAX;
}

namespace {

class Recorder : public PPCallbacks {
public:
  Recorder(const SourceManager &SM, IncludeOrder &Order)
      : SM(SM), Order(Order) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID,
                        SourceLocation) override {
    if (Reason != LexedFileChangeReason::EnterFile ||
        !SM.getFileEntryForID(File))
      return;
    if (SrcMgr::isSystem(Kind))
      Order.Headers.push_back(keyOf(File, SM));
    else
      Own.insert(File);
  }

  /// Must count the same directives as TranslationUnit::inclusions().
  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (File && Own.contains(SM.getFileID(Hash)))
      Order.HeadersBefore.push_back(Order.Headers.size());
  }

private:
  const SourceManager &SM;
  IncludeOrder &Order;
  llvm::DenseSet<FileID> Own;
};

/// Visits the repository's code in source order, so only the first use of each
/// declaration is checked. A visit returns false if the use is too early.
class EarlyUseFinder : public ASTConsumer, tidy::cann::ReferenceVisitor {
public:
  EarlyUseFinder(const IncludeOrder &Order, const TranslationUnit &Unit,
                 bool &Found);

  /// The first use of each precompiled macro.
  llvm::SmallDenseMap<const MacroInfo *, SourceLocation> MacroUses;

private:
  void HandleTranslationUnit(ASTContext &Context) override;
  bool isInTime(SourceLocation Declared, SourceLocation Use);
  bool use(const Decl *D, SourceLocation Use);
  bool useDefinition(QualType Type, SourceLocation Use);

  bool TraverseDecl(const Decl *D) override {
    return !D || (D->getBeginLoc().isValid() && isPastIncludes(*D)) ||
           ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }
  bool isPastIncludes(const Decl &D) const {
    return D.getLexicalDeclContext()->isTranslationUnit() &&
           SM.isBeforeInTranslationUnit(Unit.inclusions().back().Hash,
                                        SM.getExpansionLoc(D.getBeginLoc()));
  }
  bool visitReference(const tidy::cann::Reference &Named) override {
    // An overload set needs only one member in time, so skip its candidates.
    if (Named.Is == tidy::cann::Reference::Declaration ||
        isa_and_nonnull<OverloadExpr>(Named.Node) ||
        (!Named.Node && isa<FunctionDecl, FunctionTemplateDecl>(Named.Target)))
      return true;
    const auto *Name = dyn_cast_or_null<DeclRefExpr>(Named.Node);
    return use(Name ? Name->getFoundDecl() : Named.Target, Named.Loc);
  }
  bool VisitCXXConstructExpr(const CXXConstructExpr *E) override {
    return useDefinition(E->getType(), E->getLocation());
  }
  bool VisitUsingDirectiveDecl(const UsingDirectiveDecl *D) override {
    return use(D->getNominatedNamespace(), D->getLocation());
  }
  bool VisitUsingDecl(const UsingDecl *D) override {
    return D->shadows().empty() ||
           llvm::any_of(D->shadows(), [&](const UsingShadowDecl *Shadow) {
             return isDeclaredInTime(*Shadow->getTargetDecl(),
                                     D->getLocation());
           });
  }
  bool VisitFieldDecl(const FieldDecl *D) override {
    return useDefinition(D->getType(), D->getLocation());
  }
  bool VisitDecl(const Decl *D) override {
    return !tidy::cann::canShadow(*D) || visitLocal(cast<NamedDecl>(D));
  }
  bool visitLocal(const NamedDecl *D);
  bool VisitCXXRecordDecl(const CXXRecordDecl *D) override {
    return !D->isThisDeclarationADefinition() ||
           llvm::all_of(D->bases(), [&](const CXXBaseSpecifier &Base) {
             return useDefinition(Base.getType(), Base.getBeginLoc());
           });
  }
  bool isDeclaredInTime(const Decl &D, SourceLocation Use) {
    return llvm::any_of(D.redecls(), [&](const Decl *Each) {
      return isInTime(Each->getLocation(), Use);
    });
  }

  const IncludeOrder &Order;
  const TranslationUnit &Unit;
  const SourceManager &SM;
  bool &Found;
  /// For each system header, how many of the repository's #includes it takes to
  /// enter it.
  llvm::DenseMap<std::uint32_t, unsigned> IncludesNeeded;
  llvm::DenseMap<FileID, std::uint32_t> Keys;
  llvm::DenseSet<const Decl *> Seen;
  llvm::DenseSet<const Decl *> SeenClasses;
};

class MacroUseRecorder : public PPCallbacks {
public:
  MacroUseRecorder(const TranslationUnit &Unit, EarlyUseFinder &Finder)
      : Unit(Unit), Finder(Finder) {}

  void MacroExpands(const Token &Name, const MacroDefinition &Macro,
                    SourceRange, const MacroArgs *) override {
    const SourceManager &SM = Unit.sources();
    if (SM.isLoadedSourceLocation(Macro.getMacroInfo()->getDefinitionLoc()) &&
        !Finder.MacroUses.contains(Macro.getMacroInfo()) &&
        Unit.isOwn(SM.getFileID(SM.getExpansionLoc(Name.getLocation()))))
      Finder.MacroUses[Macro.getMacroInfo()] = Name.getLocation();
  }

private:
  const TranslationUnit &Unit;
  EarlyUseFinder &Finder;
};

} // namespace

EarlyUseFinder::EarlyUseFinder(const IncludeOrder &Order,
                               const TranslationUnit &Unit, bool &Found)
    : Order(Order), Unit(Unit), SM(Unit.sources()), Found(Found) {
  for (const auto [Index, Key] : llvm::enumerate(Order.Headers))
    IncludesNeeded.try_emplace(Key,
                               llvm::upper_bound(Order.HeadersBefore, Index) -
                                   Order.HeadersBefore.begin());
  Unit.preprocessor().addPPCallbacks(
      std::make_unique<MacroUseRecorder>(Unit, *this));
}

bool EarlyUseFinder::isInTime(SourceLocation Declared, SourceLocation Use) {
  if (Declared.isInvalid() || Use.isInvalid())
    return true;
  Declared = SM.getExpansionLoc(Declared);
  Use = SM.getExpansionLoc(Use);
  if (!SM.isLoadedSourceLocation(Declared))
    return !SM.isBeforeInTranslationUnit(Use, Declared);
  const FileID File = SM.getFileID(Declared);
  if (!SM.getFileEntryForID(File))
    return true;
  const auto [Key, IsNew] = Keys.try_emplace(File);
  if (IsNew)
    Key->second = keyOf(File, SM);
  const auto Needed = IncludesNeeded.find(Key->second);
  return Needed != IncludesNeeded.end() &&
         (Needed->second == 0 ||
          SM.isBeforeInTranslationUnit(
              Unit.inclusions()[Needed->second - 1].Hash, Use));
}

bool EarlyUseFinder::use(const Decl *D, SourceLocation Use) {
  return !D ||
         !SM.isLoadedSourceLocation(SM.getExpansionLoc(D->getLocation())) ||
         !Seen.insert(D).second || isDeclaredInTime(*D, Use);
}

bool EarlyUseFinder::useDefinition(QualType Type, SourceLocation Use) {
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (const CXXRecordDecl *Pattern =
          Class ? Class->getTemplateInstantiationPattern() : nullptr)
    Class = Pattern;
  Class = Class ? Class->getDefinition() : nullptr;
  return !Class || !Class->isFromASTFile() ||
         !SeenClasses.insert(Class).second ||
         isInTime(Class->getLocation(), Use);
}

/// With a PCH, a local would seem to shadow a global that is included later.
bool EarlyUseFinder::visitLocal(const NamedDecl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D->getDeclContext());
  if (!Function || !Function->doesThisDeclarationHaveABody() ||
      !D->getIdentifier() || !D->getIdentifier()->isFromAST())
    return true;
  for (const DeclContext *Scope = Function; Scope; Scope = Scope->getParent())
    if (Scope->isFileContext())
      for (const NamedDecl *Global : Scope->lookup(D->getDeclName()))
        if (tidy::cann::canBeShadowed(*Global) &&
            !use(Global, D->getLocation()))
          return false;
  return true;
}

void EarlyUseFinder::HandleTranslationUnit(ASTContext &Context) {
  const auto IsEarly = [&](const auto &Use) {
    return !isInTime(Use.first->getDefinitionLoc(), Use.second);
  };
  if (Unit.inclusions().size() != Order.HeadersBefore.size())
    Found = true;
  else
    Found = !Unit.inclusions().empty() && (llvm::any_of(MacroUses, IsEarly) ||
                                           !traverseOwnCode(Context, Unit));
}

std::unique_ptr<PPCallbacks> recordIncludeOrder(const SourceManager &SM,
                                                IncludeOrder &Order) {
  return std::make_unique<Recorder>(SM, Order);
}

std::unique_ptr<ASTConsumer> findEarlyUses(const IncludeOrder &Order,
                                           const TranslationUnit &Unit,
                                           bool &Found) {
  return std::make_unique<EarlyUseFinder>(Order, Unit, Found);
}

} // namespace canntidy
