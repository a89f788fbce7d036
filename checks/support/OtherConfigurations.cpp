#include "checks/support/OtherConfigurations.h"
#include "checks/support/UnparsedText.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace clang::tidy::cann {

namespace {

/// Walks from code to everything that its types rest on. Each step returns
/// false, which stops the walk, at the first thing that may differ elsewhere.
class MeaningWalker : public ConstDynamicRecursiveASTVisitor {
public:
  MeaningWalker(SourceLocation UseLoc, const TranslationUnit &Unit)
      : Unit(Unit), SM(Unit.sources()),
        Use(SM.getDecomposedLoc(SM.getFileLoc(UseLoc))) {}

  bool VisitExpr(const Expr *E) override { return !E->isTypeDependent(); }
  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    return isStable(*E->getFoundDecl()) && isStable(*E->getDecl());
  }
  bool VisitMemberExpr(const MemberExpr *E) override {
    return isStable(*E->getMemberDecl());
  }
  bool VisitType(const Type *T) override { return !T->isDependentType(); }
  bool VisitTypedefType(const TypedefType *T) override {
    return isStable(*T->getDecl());
  }
  bool VisitUsingType(const UsingType *T) override {
    return isStable(*T->getDecl()) && TraverseType(T->desugar());
  }
  bool VisitTagType(const TagType *T) override {
    return isStable(*T->getDecl());
  }
  bool VisitTemplateSpecializationType(
      const TemplateSpecializationType *T) override {
    const TemplateDecl *Template = T->getTemplateName().getAsTemplateDecl();
    return (!Template || isStable(*Template)) &&
           (!T->isTypeAlias() || TraverseType(T->getAliasedType()));
  }
  bool
  VisitSubstTemplateTypeParmType(const SubstTemplateTypeParmType *T) override {
    // Inside an instantiation, other instantiations share the text.
    const Decl *Template = T->getAssociatedDecl();
    if (const auto *Function = dyn_cast<FunctionDecl>(Template))
      Template = Function->getTemplateInstantiationPattern();
    return !Template || !spanOf(Template->getSourceRange()).contains(Use);
  }

  bool isStable(const NamedDecl &D);
  bool isStableCode(const Stmt &Code) {
    return isStableText(spanOf(Code.getSourceRange())) && TraverseStmt(&Code);
  }

private:
  FileSpan spanOf(SourceRange Range) const;
  bool isStableText(const FileSpan &Span);
  bool isStableName(StringRef Name, SourceLocation Declared,
                    const FileSpan *Scope);
  bool isIncludedUnconditionally(FileID File) const;
  /// Whether the other branches of \p Whole could be compiled with the use.
  bool isRival(const FileSpan &Whole) const { return !Whole.contains(Use); }
  SmallVector<FileSpan> rivalsAround(FileIDAndOffset Place) const;
  bool isDeclaredByRival(StringRef Name, FileIDAndOffset Place,
                         const FileSpan *Scope) const;

  const TranslationUnit &Unit;
  const SourceManager &SM;
  FileIDAndOffset Use;
  llvm::SmallPtrSet<const void *, 16> Seen;
};

} // namespace

FileSpan MeaningWalker::spanOf(SourceRange Range) const {
  const std::optional<FileSpan> Written = Unit.writtenSpan(Range);
  return Written ? *Written : Unit.expandedSpan(Range);
}

/// The branches that another configuration compiles in place of \p Place.
SmallVector<FileSpan> MeaningWalker::rivalsAround(FileIDAndOffset Place) const {
  SmallVector<FileSpan> Rivals;
  for (const Conditional *Around : Unit.conditionalsAround(Place))
    if (isRival(Around->Whole))
      Rivals.append(Around->Skipped);
  return Rivals;
}

bool MeaningWalker::isStableText(const FileSpan &Span) {
  // Text that starts or ends inside an #if has another start or end too.
  if (rivalsAround({Span.File, Span.Begin}) !=
          rivalsAround({Span.File, Span.End - 1}) ||
      llvm::any_of(Unit.inactiveIn(Span), [&](const InactiveBranch &Branch) {
        return isRival(Branch.Conditional);
      }))
    return false;
  SmallVector<std::pair<const IdentifierInfo *, const MacroInfo *>> Macros;
  for (const MacroUse *Macro : Unit.macroUsesAt(Span))
    if (Macro->Span.Begin >= Span.Begin)
      Macros.emplace_back(Macro->Name, Macro->Definition);
  while (!Macros.empty()) {
    const auto [Name, Definition] = Macros.pop_back_val();
    if (!Definition || !Seen.insert(Definition).second)
      continue;
    if (!isStableName(Name->getName(), Definition->getDefinitionLoc(), nullptr))
      return false;
    for (const Token &Tok : Definition->tokens())
      if (const IdentifierInfo *Inner = Tok.getIdentifierInfo())
        Macros.emplace_back(Inner, Unit.preprocessor().getMacroInfo(Inner));
  }
  return true;
}

/// False if another branch includes some other file in place of \p File.
bool MeaningWalker::isIncludedUnconditionally(FileID File) const {
  for (FileIDAndOffset At = SM.getDecomposedIncludedLoc(File);
       At.first.isValid(); At = SM.getDecomposedIncludedLoc(At.first)) {
    if (File == Use.first)
      break;
    for (const FileSpan &Rival : rivalsAround(At))
      if (!Unit.mentionsOf("include", Rival).empty() ||
          !Unit.mentionsOf("include_next", Rival).empty())
        return false;
    File = At.first;
  }
  return true;
}

/// \p Scope is the function or class outside which a namesake is unrelated.
bool MeaningWalker::isDeclaredByRival(StringRef Name, FileIDAndOffset Place,
                                      const FileSpan *Scope) const {
  const UnparsedText &Unparsed = UnparsedText::of(Unit);
  const ArrayRef<const InactiveBranch *> Declaring =
      Unparsed.branchesDeclaring(Name);
  if (!Scope || Declaring.empty())
    return llvm::any_of(Declaring, [&](const InactiveBranch *Branch) {
      return isRival(Branch->Conditional);
    });
  return llvm::any_of(rivalsAround(Place),
                      [&](const FileSpan &Rival) {
                        return Unparsed.declares(Rival, Name);
                      }) ||
         llvm::any_of(Unit.inactiveIn(*Scope),
                      [&](const InactiveBranch &Branch) {
                        return isRival(Branch.Conditional) &&
                               Unparsed.declares(Branch.Skipped, Name);
                      });
}

bool MeaningWalker::isStableName(StringRef Name, SourceLocation Declared,
                                 const FileSpan *Scope) {
  const FileIDAndOffset Place = SM.getDecomposedLoc(SM.getFileLoc(Declared));
  if (Unit.isOwn(Place.first)) {
    if (!isIncludedUnconditionally(Place.first))
      return false;
    if (Unit.isShared(Use.first) && !Unit.reaches(Use.first, Place.first))
      return false;
  }
  return !Unit.isHidden(Place.first) && !isDeclaredByRival(Name, Place, Scope);
}

bool MeaningWalker::isStable(const NamedDecl &D) {
  if (!Seen.insert(&D).second)
    return true;
  const DeclContext *Owner = D.getDeclContext();
  std::optional<FileSpan> Scope;
  if (Owner->isFunctionOrMethod() || Owner->isRecord())
    Scope = spanOf(cast<Decl>(Owner)->getSourceRange());
  if (!isStableName(D.getIdentifier() ? D.getName() : "", D.getLocation(),
                    Scope ? &*Scope : nullptr))
    return false;
  // The toolkit and the standard library are the same for every includer.
  if (!Unit.isOwn(SM.getFileID(SM.getFileLoc(D.getLocation()))))
    return true;

  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
    return isStableText(spanOf(D.getSourceRange())) &&
           TraverseType(Alias->getUnderlyingType());
  if (const auto *Binding = dyn_cast<BindingDecl>(&D))
    return isStable(*Binding->getDecomposedDecl());
  const auto *Value = dyn_cast<ValueDecl>(&D);
  if (!Value)
    return true;
  if (!isStableText(spanOf({D.getBeginLoc(), D.getLocation()})) ||
      !TraverseType(Value->getType()))
    return false;
  if (const auto *Variable = dyn_cast<VarDecl>(&D);
      Variable && Variable->getInit() &&
      (Variable->getType()->getContainedDeducedType() ||
       Variable->isUsableInConstantExpressions(D.getASTContext())))
    return isStableCode(*Variable->getInit());
  if (const auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && Function->getBody() &&
      Function->getDeclaredReturnType()->getContainedDeducedType())
    return isStableCode(*Function->getBody());
  return true;
}

bool meansTheSameEverywhere(const Stmt &Node, const TranslationUnit &Unit) {
  return MeaningWalker(Node.getBeginLoc(), Unit).isStableCode(Node);
}

bool meansTheSameEverywhere(QualType Type, SourceLocation Use,
                            const TranslationUnit &Unit) {
  return MeaningWalker(Use, Unit).TraverseType(Type);
}

bool meansTheSameEverywhere(const NamedDecl &Declaration, SourceLocation Use,
                            const TranslationUnit &Unit) {
  return MeaningWalker(Use, Unit).isStable(Declaration);
}

bool mayBeRespelledElsewhere(const FileSpan &Span,
                             const TranslationUnit &Unit) {
  return llvm::any_of(Unit.macroUsesAt(Span), [&](const MacroUse *Macro) {
    return Macro->Span.Begin < Span.Begin &&
           UnparsedText::of(Unit).mayRespellArguments(Macro->Name->getName());
  });
}

} // namespace clang::tidy::cann
