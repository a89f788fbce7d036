#include "checks/analysis/Declarations.h"
#include "checks/analysis/Expressions.h"
#include "checks/constness/Triviality.h"
#include "checks/support/SyntaxCheck.h"
#include "llvm/Support/Path.h"

using namespace clang::ast_matchers;

namespace clang::tidy::cann {
namespace {

/// The members that some constructor may set. Any mention counts, in the
/// constructor or in a method that it calls.
class SetMembers {
public:
  SetMembers(const CXXRecordDecl &Class, const TranslationUnit &Unit);

  bool contains(const FieldDecl &Field) const {
    return IsUnknown || Names.contains(Field.getName());
  }

private:
  void addFunction(const FunctionDecl &Function);
  void addCode(const Stmt *Code);
  void addInactiveText(SourceRange Range);

  const TranslationUnit &Unit;
  /// The first constructor's definition. Only bodies in its file are read.
  SourceLocation Home;
  llvm::DenseSet<StringRef> Names;
  llvm::SmallPtrSet<const FunctionDecl *, 4> Followed;
  bool IsUnknown = false;
};

} // namespace

SetMembers::SetMembers(const CXXRecordDecl &Class, const TranslationUnit &Unit)
    : Unit(Unit) {
  addInactiveText(Class.getSourceRange());
  for (const Decl *Member : Class.decls()) {
    if (const auto *Field = dyn_cast<FieldDecl>(Member))
      addCode(Field->getInClassInitializer());
    // Copying an unset member does not set it.
    const auto *Constructor =
        dyn_cast_or_null<CXXConstructorDecl>(Member->getAsFunction());
    if (Constructor && Constructor->isUserProvided() &&
        !Constructor->isCopyOrMoveConstructor())
      addFunction(*Constructor);
  }
}

void SetMembers::addFunction(const FunctionDecl &Function) {
  if (Home.isInvalid() && Function.getDefinition())
    Home = Function.getDefinition()->getLocation();
  const FunctionDecl *Definition = readableDefinition(Function, Home);
  IsUnknown |= !Definition;
  if (IsUnknown || !Followed.insert(Definition).second)
    return;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    for (const CXXCtorInitializer *Initializer : Constructor->inits()) {
      if (!Initializer->isWritten())
        continue;
      if (const FieldDecl *Field = Initializer->getAnyMember())
        Names.insert(Field->getName());
      addCode(Initializer->getInit());
    }
  addCode(Definition->getBody());
  addInactiveText(Definition->getSourceRange());
}

void SetMembers::addCode(const Stmt *Code) {
  forEachMention(Code, [&](NodePath Path) {
    if (IsUnknown || isa<DeclRefExpr>(Path.back()))
      return;
    const auto *This = dyn_cast<CXXThisExpr>(Path.consume_back());
    while (!Path.empty() && isa<ParenExpr, ImplicitCastExpr>(Path.back()))
      Path.consume_back();
    const auto *Member =
        Path.empty() ? nullptr : dyn_cast<MemberExpr>(Path.back());
    // As in `memset(this, ...)`, or a call that only an instantiation resolves.
    IsUnknown = !This || !Member;
    if (IsUnknown)
      return;
    const ValueDecl *Named = Member->getMemberDecl();
    const auto *Method = dyn_cast<CXXMethodDecl>(Named);
    if (!Method)
      Names.insert(Named->getName());
    // An inherited method cannot see this class's members.
    else if (!Method->isConst() && This->getType()->getPointeeCXXRecordDecl() ==
                                       Named->getDeclContext())
      addFunction(*Method);
  });
}

void SetMembers::addInactiveText(SourceRange Range) {
  if (const std::optional<FileSpan> Span = Unit.writtenSpan(Range))
    for (const InactiveBranch &Branch : Unit.inactiveIn(*Span))
      for (const RawToken &Tok : Unit.tokensOf(Branch.Skipped))
        Names.insert(Unit.text(Span->File).spelling(Tok));
}

/// Whether \p Field holds garbage unless something sets it, and can take an
/// initialiser in C++17.
static bool needsInitializer(const FieldDecl *Field) {
  const ASTContext &Context = Field->getASTContext();
  const QualType Type = Field->getType();
  if (Field->hasInClassInitializer() || Field->isBitField() ||
      Field->getLocation().isMacroID() || Type->isDependentType() ||
      Type->isIncompleteArrayType() || Type.isConstQualified())
    return false;
  const ConstantArrayType *Array = Context.getAsConstantArrayType(Type);
  return !(Array && Array->isZeroSize()) &&
         Context.getBaseElementType(Type)->isScalarType();
}

static bool namesTilingData(StringRef Name) {
  return hasWord(Name, {"tilingdata", "tiling_data"});
}

/// Whether a kernel or a C program reads the bytes of \p Class.
static bool isSharedLayout(const CXXRecordDecl &Class, FileID File,
                           const TranslationUnit &Unit) {
  if (!Class.getIdentifier() || Class.isExternCContext())
    return true;
  const StringRef FileName = llvm::sys::path::filename(
      Unit.sources().getFileEntryRefForID(File)->getName());
  return Class.isAggregate() &&
         (namesTilingData(Class.getName()) || namesTilingData(FileName));
}

static bool makesObjectOf(const Stmt *Code, const CXXRecordDecl &Class) {
  return containsNode(Code, [&](const Stmt &Node) {
    return isa<CXXConstructExpr, InitListExpr>(Node) &&
           cast<Expr>(Node).getType()->getAsCXXRecordDecl() == &Class;
  });
}

/// A nested class's initialisers cannot be used until the outermost class ends,
/// so not in its default arguments or static members.
static bool isMadeTooEarly(const CXXRecordDecl &Class) {
  const auto IsMadeBy = [&](const Decl *Declared) {
    const auto *Variable = dyn_cast<VarDecl>(Declared);
    return Variable && makesObjectOf(Variable->getInit(), Class);
  };
  if (Class.hasUserProvidedDefaultConstructor())
    return false;
  for (const DeclContext *Outer = Class.getLexicalParent(); Outer->isRecord();
       Outer = Outer->getLexicalParent())
    for (const Decl *Member : Outer->decls())
      if (const FunctionDecl *Method = Member->getAsFunction();
          Method ? llvm::any_of(Method->parameters(), IsMadeBy)
                 : IsMadeBy(Member))
        return true;
  return false;
}

/// Whether \p Class derives from a `Base<Class>`. Such a base can set a member
/// before the member's initialiser would run.
static bool hasCrtpBase(const CXXRecordDecl &Class) {
  return llvm::any_of(Class.bases(), [&](const CXXBaseSpecifier &Base) {
    const auto *Template = Base.getType()->getAs<TemplateSpecializationType>();
    return Template &&
           llvm::any_of(typesAmong(Template->template_arguments()),
                        [&](QualType Type) {
                          return Type->getAsCXXRecordDecl() == &Class;
                        });
  });
}

/// Whether a comment in \p Class speaks of leaving a member unset, as a NOLINT
/// on a constructor does.
static bool isSaidToStayUnset(const CXXRecordDecl &Class,
                              const TranslationUnit &Unit) {
  const FileSpan Span = Unit.expandedSpan(Class.getSourceRange());
  return Unit.cached(&Class, [&] {
    return llvm::any_of(Unit.tokensOf(Span), [&](const RawToken &Tok) {
      return Tok.is(tok::comment) &&
             hasWord(Unit.text(Span.File).spelling(Tok),
                     {"member-init", "uninit", "未初始化", "不初始化"});
    });
  });
}

/// The enumerator that means "no value", such as DT_UNDEFINED. A name such as
/// MODE_NONE is the last choice, and counts only if its value is zero.
static const EnumConstantDecl *neutralOf(const EnumDecl &Enum) {
  for (const StringRef Word :
       {"undefined", "unknown", "invalid", "unset", "reserved", "none"})
    for (const EnumConstantDecl *Each : Enum.enumerators())
      if (Each->getName().ends_with_insensitive(Word) &&
          (Word != "none" || Each->getInitVal().isZero()))
        return Each;
  return nullptr;
}

/// The name of \p Value, qualified as the type of \p Field is written.
static std::string spellingOf(const EnumConstantDecl &Value,
                              const FieldDecl &Field) {
  const auto *Written = dyn_cast<EnumType>(Field.getType());
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  const PrintingPolicy Policy = Field.getASTContext().getPrintingPolicy();
  if (Written && !Written->getDecl()->isScoped())
    Written->getQualifier().print(Out, Policy);
  else
    Out << Field.getType().getUnqualifiedType().getAsString(Policy) << "::";
  return Name + Value.getNameAsString();
}

static StringRef zeroOf(const FieldDecl &Field, bool IsTypeFixed) {
  const QualType Type = Field.getType();
  if (Type->isArrayType() || Type->isEnumeralType() || !IsTypeFixed)
    return "{}";
  if (Type->isBooleanType())
    return "false";
  if (Type->isRealFloatingType())
    return Type->isSpecificBuiltinType(BuiltinType::Float) ? "0.0f" : "0.0";
  return Type->isArithmeticType() ? "0" : "nullptr";
}

namespace {

class MemberInitCheck : public SyntaxCheck {
public:
  using SyntaxCheck::SyntaxCheck;

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(cxxRecordDecl(isDefinition()).bind("class"), this);
    // A header's class is judged where its constructors are defined.
    Finder->addMatcher(
        cxxConstructorDecl(isDefinition(),
                           ofClass(cxxRecordDecl().bind("class"))),
        this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const auto *Class = Result.Nodes.getNodeAs<CXXRecordDecl>("class");
    if (!Class->isUnion() && !Class->isLambda() &&
        !Class->getTemplateInstantiationPattern())
      Classes.insert(Class);
  }

private:
  void finish() override {
    for (const CXXRecordDecl *Class : Classes)
      if (const FileID File = unit().fileOf(Class->getLocation());
          appliesTo(File))
        checkClass(*Class, File);
  }

  void checkClass(const CXXRecordDecl &Class, FileID File) {
    if (llvm::none_of(Class.fields(), needsInitializer) ||
        isSharedLayout(Class, File, unit()))
      return;
    // Every object of such a class is initialised by a braced list.
    if (Class.isAggregate() &&
        llvm::any_of(Class.fields(), [](const FieldDecl *Field) {
          return !Field->hasInClassInitializer() &&
                 (Field->getType()->isReferenceType() ||
                  Field->getType().isConstQualified());
        }))
      return;
    // If every braced list is complete, as in a table, a default would hide a
    // value that is forgotten later.
    if (Class.isAggregate() && !unit().isShared(File) &&
        needsIn(File).IsAlwaysListed.lookup(&Class))
      return;
    const SetMembers Set(Class, unit());
    for (const FieldDecl *Field : Class.fields())
      if (needsInitializer(Field) && !Set.contains(*Field))
        report(Field->getLocation(),
               "give '" + Field->getName() +
                   "' an initialiser; no constructor sets it",
               proposeFix(*Field, File));
  }

  const TrivialityNeeds &needsIn(FileID File) {
    return unit().cached(File,
                         [&] { return findTrivialityNeeds(File, ast()); });
  }

  TrivialityNeed needOf(const CXXRecordDecl &Class, FileID File) {
    const TrivialityNeeds &Needs = needsIn(File);
    const TrivialityNeed OfMemory = Needs.OfMemory.lookup(&Class);
    // Until the outer class is complete, a template cannot make a nested one
    // that has initialisers.
    if (!Class.hasTrivialDefaultConstructor())
      return Class.isCXXClassMember() && Needs.OfConstructor.contains(&Class)
                 ? TrivialityNeed::Perhaps
                 : OfMemory;
    // Examples may be built as C++11, where a class with a default member
    // initialiser is not an aggregate.
    const bool MayNeedAggregate =
        Needs.Listed.contains(&Class) && unit().role(File) == FileRole::Example;
    return std::max(Needs.OfConstructor.lookup(&Class),
                    Class.isDependentContext() || MayNeedAggregate
                        ? TrivialityNeed::Perhaps
                        : OfMemory);
  }

  Fix proposeFix(const FieldDecl &Field, FileID File) {
    const auto &Class = *cast<CXXRecordDecl>(Field.getParent());
    const TrivialityNeed Need = needOf(Class, File);
    const std::optional<FileSpan> Last =
        unit().writtenSpan(SourceRange(Field.getEndLoc()));
    if (Need == TrivialityNeed::Surely || !Last || isMadeTooEarly(Class))
      return {};
    // Member initialisers need C++11, and C++14 in an aggregate.
    const LangOptions &Language = getLangOpts();
    if (!Language.CPlusPlus11 || (!Language.CPlusPlus14 && Class.isAggregate()))
      return {};
    // An attribute after the name must stay before the initialiser.
    const SourceText &Source = unit().text(File);
    const RawToken *Next = Source.codeAfter(unit().tokensOf(*Last).back());
    if (!Next || !Next->isOneOf(tok::semi, tok::comma))
      return {};
    const bool IsTypeFixed = holdsInEveryBuild({.Declarations = {&Field}},
                                               Field.getLocation(), unit());
    const EnumDecl *Enum =
        Field.getType()->getBaseElementTypeUnsafe()->getAsEnumDecl();
    const EnumConstantDecl *Neutral =
        Enum && IsTypeFixed && !Field.getType()->isArrayType()
            ? neutralOf(*Enum)
            : nullptr;
    const std::string Value = Neutral ? spellingOf(*Neutral, Field)
                                      : zeroOf(Field, IsTypeFixed).str();
    // Code in an inactive branch may need the class trivial without naming it.
    // `= {}` would not suit a class with an explicit constructor, which the
    // type may be in another build.
    Fix Mend = plainFix(
        {insert(Last->File, Last->End, IsTypeFixed ? " = " + Value : Value)},
        {.AllUses = {{&Class, {File, 0, UINT_MAX}}}});
    if (Class.hasTrivialDefaultConstructor())
      Mend.Assumed->Text.push_back({File, 0, UINT_MAX});

    // `T()`, `T{}` and an incomplete braced list set a member to zero.
    const bool MayBeZeroed = Class.isAggregate() ||
                             (Class.hasDefaultConstructor() &&
                              !Class.hasUserProvidedDefaultConstructor()) ||
                             needsIn(File).OfZero.contains(&Class);
    if (Enum && (!Neutral || (MayBeZeroed && !Neutral->getInitVal().isZero())))
      Mend.Caveat =
          "add the initialiser if that enumerator is right for a member "
          "that nothing has set";
    else if (Need == TrivialityNeed::Perhaps || unit().isShared(File) ||
             hasCrtpBase(Class) || isSaidToStayUnset(Class, unit()) ||
             isLarge(Field.getType(), Field.getASTContext()))
      Mend.Caveat =
          "add an initialiser if no code needs the type to be trivial "
          "or its memory to be left as it was";
    return Mend;
  }

  llvm::SetVector<const CXXRecordDecl *> Classes;
};

} // namespace

static const RegisterCheck<MemberInitCheck> Registration(
    {.Name = "cann-member-init", .Rule = "G.CLS.01", .Level = Severity::Style});

} // namespace clang::tidy::cann
