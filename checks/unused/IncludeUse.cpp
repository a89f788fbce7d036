#include "checks/unused/IncludeUse.h"
#include "checks/analysis/References.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"

namespace clang::tidy::cann {
namespace {

using FileSet = llvm::SmallSetVector<const FileEntry *, 4>;

/// Which files include which. It is built by lexing, since the preprocessor
/// does not enter a guarded header twice, nor a precompiled one at all.
class IncludeGraph {
public:
  explicit IncludeGraph(const TranslationUnit &Unit)
      : Unit(Unit), PP(Unit.preprocessor()) {}

  FileSet reachedFrom(const FileEntry *Start);
  const FileEntry *find(StringRef Spelling, OptionalFileEntryRef Includer);

private:
  const FileSet &includedBy(const FileEntry *File);

  const TranslationUnit &Unit;
  Preprocessor &PP;
  std::map<const FileEntry *, FileSet> Edges;
};

} // namespace

const FileEntry *IncludeGraph::find(StringRef Spelling,
                                    OptionalFileEntryRef Includer) {
  const OptionalFileEntryRef File = Unit.findHeader(Spelling, Includer);
  return File ? &File->getFileEntry() : nullptr;
}

const FileSet &IncludeGraph::includedBy(const FileEntry *File) {
  const auto [Place, IsNew] = Edges.try_emplace(File);
  const OptionalFileEntryRef Named =
      IsNew ? PP.getFileManager().getOptionalFileRef(File->tryGetRealPathName())
            : std::nullopt;
  const std::optional<llvm::MemoryBufferRef> Buffer =
      Named ? PP.getSourceManager().getMemoryBufferForFileOrNone(*Named)
            : std::nullopt;
  if (!Buffer)
    return Place->second;
  const fixits::TokenizedText Source(Buffer->getBuffer());
  for (const RawToken *Name : Source.operandsOf("include"))
    if (const FileEntry *Included = find(Source.spelling(*Name), Named))
      Place->second.insert(Included);
  return Place->second;
}

FileSet IncludeGraph::reachedFrom(const FileEntry *Start) {
  FileSet Reached;
  Reached.insert(Start);
  for (size_t I = 0; I < Reached.size(); ++I)
    Reached.insert_range(includedBy(Reached[I]));
  return Reached;
}

static const FileEntry *fileAt(SourceLocation Loc, const SourceManager &SM) {
  return SM.getFileEntryForID(SM.getFileID(SM.getExpansionLoc(Loc)));
}

namespace {

/// Finds the declarations that the main file names or builds on.
struct UsedDeclarations : ReferenceVisitor {
  explicit UsedDeclarations(const ASTContext &Context) {
    const SourceManager &SM = Context.getSourceManager();
    for (const Decl *D : Context.getTranslationUnitDecl()->noload_decls())
      if (SM.isWrittenInMainFile(SM.getExpansionLoc(D->getLocation())))
        TraverseDecl(D);
    All.remove(nullptr);
  }

  bool visitReference(const Reference &Use) override {
    // Any header may open a namespace.
    if (!isa_and_nonnull<NamespaceDecl>(Use.Target))
      All.insert(Use.Target);
    if (const auto *Member = dyn_cast_or_null<MemberExpr>(Use.Node))
      All.insert(Member->getBase()
                     ->IgnoreParenImpCasts()
                     ->getType()
                     ->getPointeeOrArrayElementType()
                     ->getAsCXXRecordDecl());
    if (const auto *Class =
            dyn_cast_or_null<ClassTemplateSpecializationDecl>(Use.Target))
      All.insert(Class->getSpecializedTemplate());
    if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Use.Target))
      All.insert(Function->getPrimaryTemplate());
    return true;
  }
  bool VisitCXXConstructExpr(const CXXConstructExpr *Made) override {
    All.insert(Made->getConstructor()->getParent());
    return true;
  }

  llvm::SetVector<const NamedDecl *> All;
};

} // namespace

/// For each thing that the main file names, the files that can provide it.
static std::vector<FileSet> needsOfMainFile(const ASTContext &Context,
                                            const TranslationUnit &Unit,
                                            IncludeGraph &Graph) {
  const SourceManager &SM = Unit.sources();
  std::vector<FileSet> Needs;
  const auto Need = [&](SourceLocation Loc,
                        std::optional<tooling::stdlib::Symbol> Standard) {
    FileSet &Providers = Needs.emplace_back();
    Providers.insert(fileAt(Loc, SM));
    if (Standard)
      for (const tooling::stdlib::Header Header : Standard->headers())
        Providers.insert(Graph.find(Header.name(), std::nullopt));
  };
  tooling::stdlib::Recognizer Recognize;
  for (const NamedDecl *Used : UsedDeclarations(Context).All.takeVector())
    for (const Decl *Each : Used->redecls())
      Need(Each->getLocation(), Recognize(Used));

  // Find macros by lexing, so that #if conditions and inactive branches count.
  const SourceText &Source = Unit.text(SM.getMainFileID());
  Preprocessor &PP = Unit.preprocessor();
  for (const RawToken &Tok : Source.tokens())
    if (Tok.is(tok::raw_identifier))
      if (const MacroInfo *Macro =
              PP.getMacroInfo(PP.getIdentifierInfo(Source.spelling(Tok))))
        Need(Macro->getDefinitionLoc(),
             tooling::stdlib::Symbol::named("", Source.spelling(Tok)));
  return Needs;
}

std::vector<const Inclusion *> unusedAmong(ArrayRef<const Inclusion *> Includes,
                                           const ASTContext &Context,
                                           const TranslationUnit &Unit) {
  IncludeGraph Graph(Unit);
  FileSet Direct;
  for (const Inclusion *Include : Includes)
    Direct.insert(Include->Included);

  FileSet Used;
  FileSet Indirect;
  for (const FileSet &Providers : needsOfMainFile(Context, Unit, Graph))
    (llvm::any_of(Providers,
                  [&](const FileEntry *File) { return Direct.contains(File); })
         ? Used
         : Indirect)
        .insert_range(Providers);

  // A header that a used include already reaches is no reason to keep another.
  for (const FileEntry *File : Direct)
    if (Used.contains(File))
      Indirect.set_subtract(Graph.reachedFrom(File));

  std::vector<const Inclusion *> Unused;
  for (const Inclusion *Include : Includes)
    if (!Used.contains(Include->Included) &&
        llvm::none_of(
            Graph.reachedFrom(Include->Included),
            [&](const FileEntry *File) { return Indirect.contains(File); }))
      Unused.push_back(Include);
  return Unused;
}

} // namespace clang::tidy::cann
