#include "checks/constness/Triviality.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/Expressions.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::cann {

/// Standard templates that do not care whether their argument is trivial.
static bool ignoresTriviality(const NamedDecl &Template) {
  return Template.isInStdNamespace() &&
         isStandard(Template,
                    {"vector", "deque", "list", "map", "unordered_map", "set",
                     "unique_ptr", "shared_ptr", "make_unique", "make_shared",
                     "function", "move", "sort"});
}

bool isLarge(QualType Type, const ASTContext &Context) {
  constexpr int64_t MostBytes = 1024;
  return Type->isDependentType() || Type->isVariablyModifiedType() ||
         (!Type->isIncompleteType() &&
          Context.getTypeSizeInChars(Type).getQuantity() > MostBytes);
}

/// Records \p Need for the class in \p Type, and for its bases and members.
static void addNeed(QualType Type, TrivialityNeed Need, NeedsByClass &Needs) {
  while (!Type->getPointeeType().isNull())
    Type = Type->getPointeeType();
  const CXXRecordDecl *Record =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  Record = Record ? Record->getDefinition() : nullptr;
  if (!Record || Needs.lookup(Record) >= Need)
    return;
  Needs[Record] = Need;
  for (const CXXBaseSpecifier &Base : Record->bases())
    addNeed(Base.getType(), Need, Needs);
  for (const FieldDecl *Field : Record->fields())
    if (Field->getType()->getPointeeType().isNull())
      addNeed(Field->getType(), Need, Needs);
}

namespace {

class NeedFinder : public ConstDynamicRecursiveASTVisitor {
public:
  NeedFinder(FileID File, const SourceManager &SM) : File(File), SM(SM) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(const Decl *D) override {
    const bool IsElsewhere =
        D && !isa<TranslationUnitDecl>(D) &&
        SM.getFileID(SM.getExpansionLoc(D->getLocation())) != File;
    return IsElsewhere || ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  bool VisitCXXRecordDecl(const CXXRecordDecl *Record) override {
    if (!Record->isThisDeclarationADefinition())
      return true;
    // A derived class reuses the tail padding of a base that is not POD.
    for (const CXXBaseSpecifier &Base : Record->bases()) {
      note(Base.getType(), TrivialityNeed::Perhaps);
      notePart(Base.getType(), *Record);
    }
    for (const FieldDecl *Field : Record->fields()) {
      notePart(Field->getType(), *Record);
      // g++ packs only POD members.
      if (Record->isUnion() || Record->isAnonymousStructOrUnion() ||
          Record->hasAttr<PackedAttr>() || Field->hasAttr<PackedAttr>())
        noteObject(Field->getType());
      else if (Field->hasAttrs())
        note(Field->getType(), TrivialityNeed::Perhaps);
    }
    return true;
  }
  bool VisitVarDecl(const VarDecl *Variable) override {
    if (Variable->getTLSKind() == VarDecl::TLS_Static)
      noteObject(Variable->getType());
    const QualType Type = Variable->getType();
    if (Type->isPointerOrReferenceType())
      return true;
    if (Variable->hasGlobalStorage()) {
      note(Type, TrivialityNeed::Perhaps);
      addNeed(Type, TrivialityNeed::Perhaps, Needs.OfZero);
    }
    if (!Variable->isLocalVarDeclOrParm() ||
        ((Type->isArrayType() || Variable->isStaticLocal()) &&
         isLarge(Type, Variable->getASTContext())))
      addNeed(Type, TrivialityNeed::Perhaps, Needs.OfMemory);
    return true;
  }

  bool VisitInitListExpr(const InitListExpr *List) override {
    const InitListExpr *Values =
        List->isSemanticForm() ? List : List->getSemanticForm();
    if (Values->hasArrayFiller())
      noteUnlisted(Values->getType());
    if (const CXXRecordDecl *Class = Values->getType()->getAsCXXRecordDecl()) {
      Needs.IsAlwaysListed.try_emplace(Class, true).first->second &=
          llvm::none_of(Values->inits(),
                        llvm::IsaAndPresentPred<ImplicitValueInitExpr>);
      if (List->getNumInits() > 0)
        Needs.Listed.insert(Class);
    }
    return true;
  }

  bool VisitCXXConstructExpr(const CXXConstructExpr *Made) override {
    if (Made->getNumArgs() == 0)
      noteUnlisted(Made->getType());
    return true;
  }
  /// An initialiser that is given `&part` or `this` may fill a later member.
  bool TraverseConstructorInitializer(const CXXCtorInitializer *Init) override {
    if (Init->isWritten())
      noteReached(Init->getInit());
    return ConstDynamicRecursiveASTVisitor::TraverseConstructorInitializer(
        Init);
  }
  bool VisitFieldDecl(const FieldDecl *Field) override {
    noteReached(Field->getInClassInitializer());
    return true;
  }
  bool VisitFunctionDecl(const FunctionDecl *Function) override {
    if (Function->isExternC())
      noteObject(Function->getReturnType());
    return true;
  }
  bool VisitCastExpr(const CastExpr *Cast) override {
    // A base's constructor can fill a derived member through such a cast.
    if (Cast->getCastKind() == CK_BaseToDerived &&
        isa<CXXThisExpr>(rootOf(*Cast->getSubExpr()).Base))
      addNeed(Cast->getType(), TrivialityNeed::Perhaps, Needs.OfMemory);
    if (llvm::is_contained({CK_BitCast, CK_LValueBitCast, CK_IntegralToPointer,
                            CK_PointerToIntegral},
                           Cast->getCastKind())) {
      note(Cast->getType(), TrivialityNeed::Perhaps);
      note(Cast->getSubExpr()->getType(), TrivialityNeed::Perhaps);
    }
    return true;
  }
  bool VisitCXXNewExpr(const CXXNewExpr *New) override {
    if (New->isArray() ||
        (New->getOperatorNew() &&
         !New->getOperatorNew()->isReplaceableGlobalAllocationFunction()))
      addNeed(New->getAllocatedType(), TrivialityNeed::Perhaps, Needs.OfMemory);
    return true;
  }
  bool VisitTypeTraitExpr(const TypeTraitExpr *Trait) override {
    for (const TypeSourceInfo *Argument : Trait->getArgs())
      note(Argument->getType(), TrivialityNeed::Surely);
    return true;
  }
  bool VisitTemplateSpecializationType(
      const TemplateSpecializationType *Type) override {
    if (const TemplateDecl *Template =
            Type->getTemplateName().getAsTemplateDecl())
      noteArguments(*Template, Type->template_arguments());
    return true;
  }
  bool VisitDeclRefExpr(const DeclRefExpr *Name) override {
    if (const auto *Variable =
            dyn_cast<VarTemplateSpecializationDecl>(Name->getDecl()))
      noteArguments(*Variable, Variable->getTemplateArgs().asArray());
    noteInstantiation(Name->getDecl());
    return true;
  }
  bool VisitMemberExpr(const MemberExpr *Member) override {
    // Members of std classes, such as emplace_back, do not need triviality.
    if (!cast<Decl>(Member->getMemberDecl()->getDeclContext())
             ->isInStdNamespace())
      noteInstantiation(Member->getMemberDecl());
    return true;
  }
  bool VisitCompoundStmt(const CompoundStmt *Block) override;

  TrivialityNeeds Needs;

private:
  void note(QualType Type, TrivialityNeed Need) {
    addNeed(Type, Need, Needs.OfConstructor);
  }
  void noteReached(const Stmt *Code) {
    const auto *Member = dyn_cast_or_null<MemberExpr>(Code);
    if (Member && isa<FieldDecl>(Member->getMemberDecl()) &&
        isa<CXXThisExpr>(Member->getBase()->IgnoreParenImpCasts())) {
      addNeed(Member->getType(), TrivialityNeed::Perhaps, Needs.OfMemory);
      // It is inherited, from a base that may not be constructed yet.
      if (isa<ImplicitCastExpr>(Member->getBase()))
        addNeed(Member->getBase()->getType(), TrivialityNeed::Perhaps,
                Needs.OfMemory);
    } else if (const auto *This = dyn_cast_or_null<CXXThisExpr>(Code)) {
      addNeed(This->getType(), TrivialityNeed::Perhaps, Needs.OfMemory);
    } else if (Code) {
      for (const Stmt *Child : Code->children())
        noteReached(Child);
    }
  }
  void noteUnlisted(QualType Type) {
    Needs.IsAlwaysListed[Type->getBaseElementTypeUnsafe()
                             ->getAsCXXRecordDecl()] = false;
  }

  void notePart(QualType Type, const CXXRecordDecl &Whole) {
    if (Type->isPointerOrReferenceType())
      return;
    noteUnlisted(Type);
    addNeed(Type, TrivialityNeed::Perhaps, Needs.OfZero);
    if (Type->isArrayType() && isLarge(Type, Whole.getASTContext()))
      addNeed(Type, TrivialityNeed::Perhaps, Needs.OfMemory);
  }

  /// An object of \p Type must be trivial, but not what it points to.
  void noteObject(QualType Type) {
    if (Type->getPointeeType().isNull())
      note(Type, TrivialityNeed::Surely);
  }
  void noteArguments(const NamedDecl &Template,
                     ArrayRef<TemplateArgument> Arguments);
  void noteInstantiation(const ValueDecl *Named) {
    const auto *Function = dyn_cast<FunctionDecl>(Named);
    if (Function && Function->getTemplateSpecializationArgs())
      noteArguments(*Function,
                    Function->getTemplateSpecializationArgs()->asArray());
  }

  FileID File;
  const SourceManager &SM;
};

} // namespace

void NeedFinder::noteArguments(const NamedDecl &Template,
                               ArrayRef<TemplateArgument> Arguments) {
  if (ignoresTriviality(Template))
    return;
  const StringRef Name = identifierOf(Template);
  const bool AsksForIt =
      Name.starts_with("is_pod") || (Name.starts_with("is_trivial") &&
                                     !Name.starts_with("is_trivially_copy"));
  for (const QualType Type : typesAmong(Arguments)) {
    note(Type, AsksForIt ? TrivialityNeed::Surely : TrivialityNeed::Perhaps);
    // These hide a placement new.
    if (Name.starts_with("uninitialized_"))
      addNeed(Type, TrivialityNeed::Perhaps, Needs.OfMemory);
  }
}

/// Whether a jump from outside may land in \p Code. The cases of a switch in it
/// are reached only from that switch.
static bool holdsLabel(const Stmt *Code, bool CountCases) {
  if (!Code || isa<Expr>(Code))
    return false;
  return isa<LabelStmt>(Code) || (CountCases && isa<SwitchCase>(Code)) ||
         llvm::any_of(Code->children(), [&](const Stmt *Child) {
           return holdsLabel(Child, CountCases && !isa<SwitchStmt>(Code));
         });
}

/// A jump may pass only the declaration of a trivial variable.
bool NeedFinder::VisitCompoundStmt(const CompoundStmt *Block) {
  SmallVector<QualType> Passed;
  for (const Stmt *Statement : Block->body()) {
    if (!Passed.empty() && holdsLabel(Statement, /*CountCases=*/true))
      for (const QualType Type : std::exchange(Passed, {}))
        noteObject(Type);
    if (const auto *Declarations =
            dyn_cast<DeclStmt>(Statement->stripLabelLikeStatements()))
      for (const Decl *Declared : Declarations->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(Declared))
          Passed.push_back(Variable->getType());
  }
  return true;
}

TrivialityNeeds findTrivialityNeeds(FileID File, ASTContext &Context) {
  NeedFinder Finder(File, Context.getSourceManager());
  Finder.TraverseAST(Context);
  return std::move(Finder.Needs);
}

} // namespace clang::tidy::cann
