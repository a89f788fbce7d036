#include "checks/analysis/Meaning.h"
#include "checks/analysis/Declarations.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::cann {

bool dropsConst(const FunctionDecl &Function) {
  if (!Function.isExternC() || Function.param_empty() ||
      !Function.getASTContext().getSourceManager().isInSystemHeader(
          Function.getFirstDecl()->getLocation()))
    return false;
  const auto TargetOf = [](QualType Type) {
    return Type.isNull() ? Type : Type.getCanonicalType()->getPointeeType();
  };
  const QualType Given = TargetOf(Function.getParamDecl(0)->getType());
  const auto IsWritable = [&](QualType Target) {
    return !Target.isNull() && Target != Given && Target.withConst() == Given;
  };
  return IsWritable(TargetOf(Function.getReturnType())) ||
         llvm::any_of(Function.parameters(), [&](const ParmVarDecl *Parameter) {
           return IsWritable(TargetOf(TargetOf(Parameter->getType())));
         });
}

/// glibc gives these types another width on aarch64 than on x86_64.
bool MeaningWalker::VisitExpr(const Expr *E) {
  const auto *Alias =
      E->getType().isNull() ? nullptr : E->getType()->getAs<TypedefType>();
  const StringRef Name = Alias ? Alias->getDecl()->getName().ltrim('_') : "";
  if (llvm::is_contained({"blksize_t", "nlink_t", "fexcept_t"}, Name))
    return blame(Name);
  return !E->isTypeDependent();
}

bool MeaningWalker::VisitTemplateSpecializationType(
    const TemplateSpecializationType *T) {
  const TemplateDecl *Template = T->getTemplateName().getAsTemplateDecl();
  // The condition of a std::conditional may depend on the target machine.
  if (Template && Template->isInStdNamespace() &&
      Template->getName().starts_with("conditional"))
    return blame(Template->getName());
  return (!Template || isStable(*Template)) &&
         (!T->isTypeAlias() || TraverseType(T->getAliasedType()));
}

/// The type of `this` depends on the method's head, as in `f() MAYBE_CONST`.
bool MeaningWalker::VisitCXXThisExpr(const CXXThisExpr *E) {
  const auto [File, Offset] =
      Unit.sources().getDecomposedExpansionLoc(E->getLocation());
  const RawToken *Tok =
      Unit.isOwn(File) ? Unit.text(File).tokenAt(Offset) : nullptr;
  if (!Tok)
    return true;
  const SourceText &Source = Unit.text(File);
  const Block *Body = &Source.blocks().before(*Tok);
  while (Body->Parent && Body->Parent->Kind != BlockKind::Type &&
         !Body->Parent->isNamespaceScope())
    Body = Body->Parent;
  return Body->Kind != BlockKind::Code ||
         isStableText(FileSpan{File, Body->Head->Begin, Body->Open->Begin});
}

/// A use inside the template is shared with its other instantiations.
bool MeaningWalker::VisitSubstTemplateTypeParmType(
    const SubstTemplateTypeParmType *T) {
  const Decl *Template = T->getAssociatedDecl();
  if (const auto *Function = dyn_cast<FunctionDecl>(Template))
    Template = Function->getTemplateInstantiationPattern();
  return !Template || !spanOf(Template->getSourceRange()).contains(Text.use());
}

FileSpan MeaningWalker::spanOf(SourceRange Range) const {
  const std::optional<FileSpan> Written = Unit.writtenSpan(Range);
  return Written ? *Written : Unit.expandedSpan(Range);
}

bool MeaningWalker::isStableText(const FileSpan &Span) {
  const StringRef Varying = Text.whatVariesIn(Span);
  return Varying.empty() || blame(Varying);
}

static bool isWordOrDirective(const RawToken *Tok) {
  return Tok && (Tok->InDirective || Tok->is(tok::raw_identifier));
}

/// The text of \p D up to its value or body. Clang's range leaves out what is
/// empty in this build, as `MAYBE_CONST int *p` and `int f() NOEXCEPT` may be.
bool MeaningWalker::hasStableHead(const Decl &D) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  const FunctionTypeLoc Signature =
      Function ? Function->getFunctionTypeLoc() : FunctionTypeLoc();
  FileSpan Span = spanOf({D.getBeginLoc(), Signature ? Signature.getRParenLoc()
                                                     : D.getLocation()});
  const ArrayRef<RawToken> Own =
      Unit.isOwn(Span.File) ? Unit.tokensOf(Span) : ArrayRef<RawToken>();
  if (Own.empty())
    return true;
  const SourceText &Source = Unit.text(Span.File);
  for (const RawToken *At = &Own.front();
       isWordOrDirective(At = Source.codeBefore(*At));)
    if (!At->InDirective)
      Span.Begin = At->Begin;
  for (const RawToken *At = &Own.back();
       isWordOrDirective(At = Source.codeAfter(*At));)
    if (!At->InDirective)
      Span.End = At->End;
  return isStableText(Span);
}

bool MeaningWalker::isStable(const Stmt &Code) {
  // A directive or a macro after an expression may continue it in another
  // build, as `.half()` under an #ifdef would continue `(int)p`.
  FileSpan Span = spanOf(Code.getSourceRange());
  const ArrayRef<RawToken> Own = isa<Expr>(Code) && Unit.isOwn(Span.File)
                                     ? Unit.tokensOf(Span)
                                     : ArrayRef<RawToken>();
  if (!Own.empty() && !Own.back().InDirective)
    for (const RawToken *At = &Own.back();
         isWordOrDirective(At = Unit.text(Span.File).codeAfter(*At));)
      Span.End = At->End;
  return isStableText(Span) && TraverseStmt(&Code);
}

bool MeaningWalker::hasRival(const NamedDecl &D, StringRef Name) const {
  const UnreadText &Unread = UnreadText::of(Unit);
  const auto *Owner = cast<Decl>(D.getDeclContext());
  if (!isa<FunctionDecl, RecordDecl>(Owner))
    return Text.hasRival(Name) ||
           (isa<NamespaceDecl>(Owner) && !D.isInStdNamespace() &&
            llvm::any_of(Unread.branchesChangingLookup(),
                         [&](const InactiveBranch *Branch) {
                           return Text.isRival(Branch->Conditional);
                         }));
  // A member may be hidden by one of any derived class.
  const auto AddsMember = [&](const InactiveBranch *Part) {
    const ArrayRef<RawToken> Tokens = Unit.tokensOf(Part->Skipped);
    return Text.isRival(Part->Conditional) &&
           Unit.text(Part->Skipped.File).blocks().before(Tokens.front()).Kind ==
               BlockKind::Type;
  };
  if (isa<RecordDecl>(Owner) &&
      llvm::any_of(Unread.partsDeclaring(Name), AddsMember))
    return true;
  // Any other rival of a local or a member is in its own function or class.
  return Unread.mentions(Name) &&
         llvm::any_of(Unit.inactiveIn(spanOf(Owner->getSourceRange())),
                      [&](const InactiveBranch &Branch) {
                        return Text.isRival(Branch.Conditional) &&
                               Unread.declares(Branch.Skipped, Name);
                      });
}

bool MeaningWalker::isStableTag(const TagDecl &Tag) {
  const TagDecl *Definition = Tag.getDefinition();
  if (!Definition || Definition->getBraceRange().isInvalid())
    return true;
  // Any enumerator may change the type, or the values after it.
  const auto *Class = dyn_cast<CXXRecordDecl>(Definition);
  if (!Class)
    return isStableText(Definition->getSourceRange()) &&
           TraverseType(cast<EnumDecl>(Definition)->getIntegerType());
  return Text.isPresent(Class->getLocation()) &&
         isStableText(
             {Class->getBeginLoc(), Class->getBraceRange().getBegin()}) &&
         llvm::all_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
           return Base.getType()->isDependentType() ||
                  TraverseType(Base.getType());
         });
}

bool MeaningWalker::isStableValue(const ValueDecl &Value) {
  if (!hasStableHead(Value) || !TraverseType(Value.getType()))
    return false;
  if (const auto *Variable = dyn_cast<VarDecl>(&Value);
      Variable && Variable->getInit() &&
      (Variable->getType()->getContainedDeducedType() ||
       Variable->isUsableInConstantExpressions(Value.getASTContext())))
    return isStable(*Variable->getInit());
  const auto *Function = dyn_cast<FunctionDecl>(&Value);
  return !Function || !Function->getBody() ||
         !Function->getDeclaredReturnType()->getContainedDeducedType() ||
         isStable(*Function->getBody());
}

bool MeaningWalker::isStable(const NamedDecl &D) {
  if (!Seen.insert(&D).second)
    return true;
  const StringRef Name = identifierOf(D);
  // C++20 changes the type of u8string(). glibc gives g++ const-correct
  // overloads of strchr and its like, and not Clang.
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  const FileID Home = Unit.fileOf(D.getLocation());
  if (!Text.isPresent(D.getLocation()) ||
      (!D.isImplicit() && !Unit.isOwn(Home) && Unit.isStandIn(Home)) ||
      hasRival(D, Name) || Name.ends_with("u8string") ||
      (Function && Function->getReturnType()->isPointerType() &&
       dropsConst(*Function)))
    return blame(Name);
  if (const auto *Class = dyn_cast<RecordDecl>(D.getDeclContext());
      Class && !isStable(*Class))
    return false;
  if (!Unit.isOwn(Home))
    return true;

  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
    return hasStableHead(D) && isStableText(D.getSourceRange()) &&
           TraverseType(Alias->getUnderlyingType());
  if (const auto *Binding = dyn_cast<BindingDecl>(&D))
    return isStable(*Binding->getDecomposedDecl()) &&
           hasStableMembers(
               Binding->getDecomposedDecl()->getType().getNonReferenceType());
  if (const auto *Tag = dyn_cast<TagDecl>(&D))
    return isStableTag(*Tag);
  const auto *Value = dyn_cast<ValueDecl>(&D);
  return !Value || isStableValue(*Value);
}

bool MeaningWalker::hasStableMembers(QualType Type) {
  if (!TraverseType(Type))
    return false;
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  Class = Class ? Class->getDefinition() : nullptr;
  // The C library's structs, such as fenv_t, differ between the machines.
  static const llvm::Regex PerMachine("/(bits|sys|asm)/");
  if (Class && !isInStd(*Class) &&
      Unit.sources().isInSystemHeader(Class->getLocation()) &&
      PerMachine.match(Unit.sources().getFilename(Class->getLocation())))
    return blame("the C library");
  if (!Class || !Unit.isOwn(Unit.fileOf(Class->getLocation())) ||
      !SeenWithMembers.insert(Class).second)
    return true;
  const auto IsStable = [&](QualType Part) { return hasStableMembers(Part); };
  return isStableText(Class->getSourceRange()) &&
         std::ranges::all_of(Class->bases(), IsStable,
                             &CXXBaseSpecifier::getType) &&
         llvm::all_of(Class->fields(), [&](const FieldDecl *Field) {
           // Only the written type has the expression of an array's length.
           const TypeSourceInfo *Written = Field->getTypeSourceInfo();
           return IsStable(Field->getType()) &&
                  (!Written || !Field->getType()->isArrayType() ||
                   TraverseTypeLoc(Written->getTypeLoc()));
         });
}

bool MeaningWalker::hasStableLinkage(const NamedDecl &D) {
  const auto IsStable = [&](const Decl *Each) {
    return (Text.isPresent(Each->getLocation()) || blame("#if")) &&
           hasStableHead(*Each);
  };
  for (const DeclContext *Around = D.getDeclContext(); Around;
       Around = Around->getParent())
    if (isa<NamespaceDecl, RecordDecl>(Around) && !IsStable(cast<Decl>(Around)))
      return false;
  return llvm::all_of(D.redecls(), IsStable);
}

} // namespace clang::tidy::cann
