#include "checks/unused/PlainShape.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/Expressions.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace clang::tidy::cann {

static bool isInstantiation(const ValueDecl &D) {
  const auto *Variable = dyn_cast<VarDecl>(&D);
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  const auto *Owner =
      dyn_cast<ClassTemplateSpecializationDecl>(D.getDeclContext());
  return !isInStd(D) && !isa<FieldDecl>(D) &&
         (Owner || isa_and_nonnull<VarTemplateSpecializationDecl>(Variable) ||
          (Function && Function->isTemplateInstantiation()));
}

static bool isInstantiation(QualType Type) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl());
  return Class && !isInStd(*Class);
}

/// Whether \p Code may assert, as in `char a[ok ? 1 : -1]` or `1 / (n == 8)`.
static bool mayAssert(const Stmt *Code) {
  return containsNode(Code, [](const Stmt &Node) {
    const auto *Operation = dyn_cast<BinaryOperator>(&Node);
    return isa<ConditionalOperator>(Node) ||
           (isa<Expr>(Node) && cast<Expr>(Node).getType()->isBooleanType()) ||
           (Operation && Operation->getOpcode() == BO_Sub);
  });
}

namespace {

/// Stops at a template that is not the standard library's.
class TemplateFinder : public ConstDynamicRecursiveASTVisitor {
  bool VisitValueDecl(const ValueDecl *D) override {
    return !isInstantiation(D->getType());
  }
  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    return !isInstantiation(*E->getDecl());
  }
  bool VisitMemberExpr(const MemberExpr *E) override {
    return !isInstantiation(*E->getMemberDecl());
  }
};

/// Also stops at any other node that is not known to be plain.
class ShapeChecker : public TemplateFinder {
public:
  explicit ShapeChecker(bool IsStatic) : IsStatic(IsStatic) {}

private:
  bool VisitStmt(const Stmt *Node) override {
    const auto *Name = dyn_cast<DeclRefExpr>(Node);
    // This use may be the only reason that a lambda captures the variable.
    if (Name && Name->refersToEnclosingVariableOrCapture())
      return false;
    // An `extern` declaration in a block would be left unused, and so may a
    // static member of a class that no other source can name.
    if (Name && (Name->getDecl()->isLocalExternDecl() ||
                 (isa<VarDecl>(Name->getDecl()) &&
                  Name->getDecl()->isCXXClassMember() &&
                  !Name->getDecl()->isExternallyVisible())))
      return false;
    // Outside a function, an address keeps its object or function linked.
    if (Name)
      return isa<FunctionDecl>(Name->getDecl())
                 ? Callees.contains(Name)
                 : !IsStatic || Name->isNonOdrUse() ||
                       isa<EnumConstantDecl>(Name->getDecl());
    // g++ warns of a constructor that is not inline once its last use is gone.
    if (const auto *Made = dyn_cast<CXXConstructExpr>(Node))
      return Made->getConstructor()->isInlined() ||
             Made->getConstructor()->isExternallyVisible();
    if (const auto *Call = dyn_cast<CallExpr>(Node))
      Callees.insert(Call->getCallee()->IgnoreParenImpCasts());
    // The `what` and `ident` tools look for such version stamps in the binary.
    if (const auto *Text = dyn_cast<StringLiteral>(Node))
      return !Text->getBytes().starts_with("@(#)") &&
             !Text->getBytes().starts_with("$");
    if (const auto *Cast = dyn_cast<CastExpr>(Node))
      return Cast->path_empty() ||
             Cast->getCastKind() == CK_UncheckedDerivedToBase;
    if (const auto *Operation = dyn_cast<BinaryOperator>(Node))
      return Operation->getOpcode() != BO_Div || !IsStatic ||
             !mayAssert(Operation->getRHS());
    if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(Node))
      return !isInstantiation(Size->getTypeOfArgument());
    return isa<CallExpr, IntegerLiteral, FloatingLiteral, CharacterLiteral,
               CXXBoolLiteralExpr, CXXNullPtrLiteralExpr, GNUNullExpr,
               PredefinedExpr, ParenExpr, UnaryOperator, ConditionalOperator,
               ArraySubscriptExpr, MemberExpr, CXXThisExpr, InitListExpr,
               DesignatedInitExpr, CXXStdInitializerListExpr,
               CXXScalarValueInitExpr, FullExpr, MaterializeTemporaryExpr,
               CXXDefaultArgExpr>(Node);
  }

  bool VisitTypeLoc(TypeLoc Written) override {
    if (const auto Array = Written.getAs<ArrayTypeLoc>())
      return !isa<VariableArrayType>(Array.getTypePtr()) &&
             !mayAssert(Array.getSizeExpr());
    const auto *Template =
        dyn_cast<TemplateSpecializationType>(Written.getTypePtr());
    const TemplateDecl *Named =
        Template ? Template->getTemplateName().getAsTemplateDecl() : nullptr;
    if (Named)
      return isStandard(*Named,
                        {"numeric_limits", "initializer_list", "array",
                         "vector", "pair", "map", "set", "unordered_map"});
    return isa<BuiltinType, TagType, TypedefType, UsingType, AutoType,
               PointerType, ReferenceType, ParenType, FunctionProtoType>(
        Written.getTypePtr());
  }

  bool IsStatic;
  llvm::SmallPtrSet<const Expr *, 4> Callees;
};

} // namespace

bool hasPlainShape(const NamedDecl &D) {
  const auto *Variable = dyn_cast<VarDecl>(&D);
  // This use may be the only reason that a lambda captures `this`.
  if (Variable && isLambdaCallOperator(D.getDeclContext()) &&
      containsNode(Variable->getInit(), llvm::IsaPred<CXXThisExpr>))
    return false;
  return !D.hasAttrs() &&
         ShapeChecker(Variable &&
                      (Variable->hasGlobalStorage() || Variable->isConstexpr()))
             .TraverseDecl(&D);
}

bool hasPlainShape(const Expr &Code) {
  return ShapeChecker(false).TraverseStmt(&Code);
}

bool instantiatesTemplate(const VarDecl &Variable) {
  return !TemplateFinder().TraverseDecl(&Variable);
}

} // namespace clang::tidy::cann
