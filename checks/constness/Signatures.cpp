#include "checks/constness/Signatures.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/Expressions.h"
#include "checks/analysis/References.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {

static bool isParameterOrThis(const Stmt &Node) {
  const auto *Name = dyn_cast<DeclRefExpr>(&Node);
  return Name ? isa<ParmVarDecl>(Name->getDecl()) : isa<CXXThisExpr>(Node);
}

static bool isConvertedObject(const Expr *Argument) {
  const auto *Call = dyn_cast<CXXMemberCallExpr>(Argument->IgnoreImplicit());
  return Call && isa_and_nonnull<CXXConversionDecl>(Call->getMethodDecl());
}

/// Whether argument-dependent lookup finds another function with the name of
/// \p Function for an argument of \p Type, as it finds std::invoke.
static bool bringsNamesake(QualType Type, const FunctionDecl &Function) {
  SmallVector<QualType> Pending = {Type};
  llvm::SmallPtrSet<const TagDecl *, 8> Seen;
  while (!Pending.empty()) {
    const TagDecl *Tag = Pending.pop_back_val()
                             .getNonReferenceType()
                             ->getPointeeOrArrayElementType()
                             ->getAsTagDecl();
    if (!Tag || !Seen.insert(Tag).second)
      continue;
    const DeclContext *Scope = Tag->getEnclosingNamespaceContext();
    while (Scope->isInlineNamespace())
      Scope = Scope->getParent();
    if (llvm::any_of(Scope->lookup(Function.getDeclName()),
                     [&](const NamedDecl *Found) {
                       return Found->getUnderlyingDecl()->getCanonicalDecl() !=
                              Function.getCanonicalDecl();
                     }))
      return true;
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Tag);
        Class && Class->hasDefinition())
      for (const CXXBaseSpecifier &Base : Class->bases())
        Pending.push_back(Base.getType());
    if (const auto *Made = dyn_cast<ClassTemplateSpecializationDecl>(Tag))
      Pending.append(typesAmong(Made->getTemplateArgs().asArray()));
  }
  return false;
}

namespace {

class ReferenceFinder : public ReferenceVisitor {
public:
  explicit ReferenceFinder(const SourceManager &SM) : SM(SM) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(const Decl *D) override {
    return !D || SM.isInSystemHeader(D->getLocation()) ||
           ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }
  bool VisitCallExpr(const CallExpr *Call) override {
    Callee = Call->getCallee()->IgnoreParenImpCasts();
    const FunctionDecl *Function = Call->getDirectCallee();
    if (Function && !isa<CXXMethodDecl>(Function) &&
        !Function->isExternallyVisible() &&
        llvm::any_of(Call->arguments(), [&](const Expr *Argument) {
          return bringsNamesake(Argument->IgnoreImpCasts()->getType(),
                                *Function);
        }))
      Found.OverloadedAtCalls.insert(Function->getDeclName());
    // A class may have another conversion for the const type.
    if (Function && llvm::any_of(Call->arguments(), isConvertedObject))
      Found.OverloadedAtCalls.insert(Function->getDeclName());
    return true;
  }

  bool visitReference(const Reference &Use) override {
    const auto *Function = dyn_cast_or_null<FunctionDecl>(Use.Target);
    const auto *Name = dyn_cast_or_null<DeclRefExpr>(Use.Node);
    const auto *Member = dyn_cast_or_null<MemberExpr>(Use.Node);
    // With a dependent name, a template may probe what a const object has.
    if ((Name && Function && Name->hadMultipleCandidates()) ||
        (Member && Member->hadMultipleCandidates()) ||
        isa_and_nonnull<CXXDependentScopeMemberExpr, DependentScopeDeclRefExpr>(
            Use.Node))
      Found.OverloadedAtCalls.insert(Use.Name);
    if (Name && Function && Name != Callee)
      Found.AddressTaken.insert(Function->getFirstDecl());
    return true;
  }
  bool VisitDecltypeTypeLoc(DecltypeTypeLoc Query) override {
    return noteQuery(Query.getUnderlyingExpr());
  }
  bool
  VisitUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *Size) override {
    noteProbes(Size);
    return true;
  }
  bool VisitTypeOfExprTypeLoc(TypeOfExprTypeLoc Query) override {
    return noteQuery(Query.getUnderlyingExpr());
  }

  FunctionReferences Found;

private:
  /// A template may probe whether a function takes a const object.
  void noteProbes(const Stmt *Code) {
    if (const auto *Name = dyn_cast<UnresolvedLookupExpr>(Code))
      Found.OverloadedAtCalls.insert(Name->getName());
    for (const Stmt *Child : Code->children())
      if (Child)
        noteProbes(Child);
  }

  bool noteQuery(const Expr *Operand) {
    noteProbes(Operand);
    if (containsNode(Operand, isParameterOrThis))
      Found.TypeQueries.insert(
          SM.getDecomposedExpansionLoc(Operand->getBeginLoc()));
    return true;
  }

  const SourceManager &SM;
  /// The callee of the latest call, which is the next reference to be visited.
  const Expr *Callee = nullptr;
};

} // namespace

FunctionReferences findFunctionReferences(ASTContext &Context) {
  ReferenceFinder Finder(Context.getSourceManager());
  Finder.TraverseAST(Context);
  return std::move(Finder.Found);
}

/// With `const` added, \p Method might override a base's method of that name.
static bool inheritsVirtualNamesake(const CXXMethodDecl &Method) {
  return !Method.getParent()->forallBases([&](const CXXRecordDecl *Base) {
    return llvm::none_of(Base->lookup(Method.getDeclName()),
                         [](const NamedDecl *Found) {
                           const auto *Other = dyn_cast<CXXMethodDecl>(Found);
                           return Other && Other->isVirtual();
                         });
  });
}

/// `graphStatus F(gert::TilingContext *)` and its kin, which another source may
/// register.
static bool looksLikeToolkitCallback(const FunctionDecl &Function) {
  if (!Function.isExternallyVisible() || Function.isCXXInstanceMember() ||
      Function.getNumParams() != 1 ||
      !Function.getReturnType()->isUnsignedIntegerType() ||
      Function.getReturnType()->isBooleanType())
    return false;
  const CXXRecordDecl *Context =
      Function.getParamDecl(0)->getType()->getPointeeCXXRecordDecl();
  return Context && Context->getName().ends_with("Context");
}

bool hasDictatedSignature(const FunctionDecl &Function) {
  if (Function.isMain() || Function.isExternC() || Function.isWeak() ||
      Function.getOverloadedOperator() == OO_Equal ||
      isa<CXXDestructorDecl>(Function) || looksLikeToolkitCallback(Function))
    return true;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    return Constructor->isCopyOrMoveConstructor();
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return Method && (Method->isVirtual() || Method->getParent()->isLambda() ||
                    inheritsVirtualNamesake(*Method));
}

static bool differOnlyByConst(const ParmVarDecl *A, const ParmVarDecl *B) {
  const QualType First = A->getType().getCanonicalType();
  const QualType Second = B->getType().getCanonicalType();
  if (First->getTypeClass() != Second->getTypeClass())
    return false;
  const bool IsIndirect = First->isPointerOrReferenceType();
  return A->getASTContext().hasSameUnqualifiedType(
      IsIndirect ? First->getPointeeType() : First,
      IsIndirect ? Second->getPointeeType() : Second);
}

bool hasConstTwin(const FunctionDecl &Function) {
  const DeclContext *Scope = Function.getDeclContext()->getRedeclContext();
  return llvm::any_of(
      Scope->lookup(Function.getDeclName()), [&](const NamedDecl *Found) {
        const FunctionDecl *Other = Found->getUnderlyingDecl()->getAsFunction();
        return Other &&
               Found->getCanonicalDecl() != Function.getCanonicalDecl() &&
               llvm::equal(Other->parameters(), Function.parameters(),
                           differOnlyByConst);
      });
}

namespace {

/// Where a file names a function with no `(` after it. The greatest value wins.
enum class AsValue : std::uint8_t {
  Never,
  InCode,
  InMacroArgument,
  InDirective
};

} // namespace

static AsValue howNamedAsValue(const FunctionDecl &Function, FileID File,
                               const TranslationUnit &Unit) {
  if (!Function.getIdentifier())
    return AsValue::Never;
  // Cached, as many classes have methods of the same name.
  return Unit.cached(std::pair(File, Function.getName()), [&] {
    AsValue How = AsValue::Never;
    const SourceText &Source = Unit.text(File);
    for (const RawToken *Tok : Source.mentionsOf(Function.getName())) {
      if (const RawToken *Next = Source.codeAfter(*Tok);
          Next && Next->is(tok::l_paren))
        continue;
      if (Tok->InDirective)
        return AsValue::InDirective;
      How = std::max(How, Unit.macroUsesAt({File, Tok->Begin, Tok->End}).empty()
                              ? AsValue::InCode
                              : AsValue::InMacroArgument);
    }
    return How;
  });
}

bool isNamedAsValueInHeader(const FunctionDecl &Function,
                            const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  const FileID Header = Unit.fileOf(Function.getFirstDecl()->getLocation());
  return Header != SM.getFileID(Function.getLocation()) &&
         howNamedAsValue(Function, Header, Unit) != AsValue::Never;
}

bool isNamedAsValueInMacro(const FunctionDecl &Function,
                           const TranslationUnit &Unit) {
  const FileID Home = Unit.sources().getFileID(Function.getLocation());
  return llvm::any_of(Unit.ownFiles(), [&](FileID File) {
    return howNamedAsValue(Function, File, Unit) >=
           (File == Home ? AsValue::InMacroArgument : AsValue::InDirective);
  });
}

} // namespace clang::tidy::cann
