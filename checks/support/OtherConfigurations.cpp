#include "checks/support/OtherConfigurations.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace clang::tidy::cann {

/// Errs towards yes: `a * b` may be a declaration.
static bool looksDeclared(const RawToken &Name, const SourceText &Source) {
  const RawToken *Before = Source.codeBefore(Name);
  const RawToken *After = Source.codeAfter(Name);
  if (!Before || !After)
    return false;
  if (Name.InDirective)
    return Source.spelling(*Before) == "define";
  // An enumerator, a later declarator, or the name after `typedef struct {}`.
  if (Before->isOneOf(tok::comma, tok::l_brace, tok::r_brace) ||
      Before->InDirective)
    return After->is(tok::semi) ||
           (Source.blocks().before(Name).Kind == BlockKind::Enum) ||
           (Before->is(tok::comma) && After->is(tok::equal));
  // `using other::Name;`
  if (Before->is(tok::coloncolon))
    return After->is(tok::semi);
  if (Before->is(tok::raw_identifier))
    return !llvm::is_contained({"return", "else", "case", "new", "delete"},
                               Source.spelling(*Before)) &&
           !After->isOneOf(tok::raw_identifier, tok::star, tok::amp);
  return Before->isOneOf(tok::star, tok::amp, tok::ampamp, tok::greater,
                         tok::greatergreater);
}

static bool declares(const FileSpan &Text, StringRef Name,
                     const TranslationUnit &Unit) {
  if (!Unit.sources()
           .getBufferData(Text.File)
           .slice(Text.Begin, Text.End)
           .contains(Name))
    return false;
  const SourceText &Source = Unit.text(Text.File);
  return llvm::any_of(Unit.tokensOf(Text), [&](const RawToken &Tok) {
    return Source.spelling(Tok) == Name && looksDeclared(Tok, Source);
  });
}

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
  /// The branches that could be compiled together with the use.
  auto rivalBranches() const {
    return llvm::make_filter_range(Unit.inactiveBranches(),
                                   [this](const InactiveBranch &Branch) {
                                     return !Branch.Conditional.contains(Use);
                                   });
  }

  const TranslationUnit &Unit;
  const SourceManager &SM;
  FileIDAndOffset Use;
  llvm::SmallPtrSet<const void *, 16> Seen;
};

} // namespace

FileSpan MeaningWalker::spanOf(SourceRange Range) const {
  if (const std::optional<FileSpan> Written = Unit.writtenSpan(Range))
    return *Written;
  const CharSourceRange Expanded = SM.getExpansionRange(Range);
  const auto [File, Begin] = SM.getDecomposedLoc(Expanded.getBegin());
  return {File, Begin, SM.getFileOffset(Expanded.getEnd()) + 1};
}

bool MeaningWalker::isStableText(const FileSpan &Span) {
  if (llvm::any_of(rivalBranches(), [&](const InactiveBranch &Branch) {
        // Text that starts or ends inside an #if has another start or end too.
        return Branch.Skipped.overlaps(Span) ||
               Branch.Conditional.contains({Span.File, Span.Begin}) !=
                   Branch.Conditional.contains({Span.File, Span.End - 1});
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
    for (const InactiveBranch &Branch : rivalBranches())
      if (Branch.Conditional.contains(At) &&
          SM.getBufferData(At.first)
              .slice(Branch.Skipped.Begin, Branch.Skipped.End)
              .contains("include"))
        return false;
    File = At.first;
  }
  return true;
}

/// \p Scope is the function or class outside which a namesake is unrelated.
bool MeaningWalker::isStableName(StringRef Name, SourceLocation Declared,
                                 const FileSpan *Scope) {
  const FileIDAndOffset Place = SM.getDecomposedLoc(SM.getFileLoc(Declared));
  if (Unit.isOwn(Place.first)) {
    if (!isIncludedUnconditionally(Place.first))
      return false;
    if (Unit.isShared(Use.first) && !Unit.reaches(Use.first, Place.first))
      return false;
  }
  return Name.empty() ||
         llvm::none_of(rivalBranches(), [&](const InactiveBranch &Branch) {
           const bool IsInScope = !Scope || Scope->overlaps(Branch.Skipped) ||
                                  Branch.Conditional.contains(Place);
           return IsInScope && declares(Branch.Skipped, Name, Unit);
         });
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

static bool definesWithHash(const FileSpan &Text, StringRef Macro,
                            const TranslationUnit &Unit) {
  const SourceText &Source = Unit.text(Text.File);
  bool InDefinition = false;
  for (const RawToken &Tok : Unit.tokensOf(Text)) {
    if (Tok.StartsDirective || !Tok.InDirective)
      InDefinition = false;
    else if (InDefinition && Tok.is(tok::hash))
      return true;
    else if (Source.spelling(Tok) == Macro && looksDeclared(Tok, Source))
      InDefinition = true;
  }
  return false;
}

bool mayBeStringifiedElsewhere(const FileSpan &Span,
                               const TranslationUnit &Unit) {
  return llvm::any_of(Unit.macroUsesAt(Span), [&](const MacroUse *Macro) {
    return Macro->Span.Begin < Span.Begin &&
           llvm::any_of(
               Unit.inactiveBranches(),
               [&](const InactiveBranch &Branch) {
                 return definesWithHash(Branch.Skipped, Macro->Name->getName(),
                                        Unit);
               });
  });
}

} // namespace clang::tidy::cann
