#include "checks/examples/fixes/Fill.h"
#include "checks/examples/model/Declarations.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann::examples {

/// The value of a literal, with its sign and casts. A named constant does not
/// count, because someone may change it.
static std::optional<llvm::APFloat> literalValue(const Expr &E,
                                                 const ASTContext &Context) {
  const Expr *Core = E.IgnoreParenCasts();
  if (const auto *Sign = dyn_cast<UnaryOperator>(Core))
    Core = Sign->getSubExpr()->IgnoreParenCasts();
  Expr::EvalResult Result;
  if (!isa<IntegerLiteral, FloatingLiteral, CharacterLiteral,
           CXXBoolLiteralExpr>(Core) ||
      !E.IgnoreImplicit()->EvaluateAsRValue(Result, Context) ||
      (!Result.Val.isInt() && !Result.Val.isFloat()))
    return std::nullopt;
  llvm::APFloat Wide(llvm::APFloat::IEEEquad());
  if (Result.Val.isInt()) {
    Wide.convertFromAPInt(Result.Val.getInt(), Result.Val.getInt().isSigned(),
                          llvm::APFloat::rmTowardZero);
    return Wide;
  }
  bool LosesPrecision = false;
  Wide = Result.Val.getFloat();
  Wide.convert(llvm::APFloat::IEEEquad(), llvm::APFloat::rmTowardZero,
               &LosesPrecision);
  return Wide;
}

bool Fill::isZero(const ASTContext &Context) const {
  return llvm::all_of(Values, [&](const Expr *Given) {
    const std::optional<llvm::APFloat> Number = literalValue(*Given, Context);
    return Number && Number->isPosZero();
  });
}

bool Fill::isUniform(const ASTContext &Context) const {
  if (!List)
    return true;
  // An array pads its list with zeros.
  if (Count)
    return isZero(Context);
  const std::optional<llvm::APFloat> First = literalValue(*Values[0], Context);
  return First && llvm::all_of(Values, [&](const Expr *Given) {
           const std::optional<llvm::APFloat> Number =
               literalValue(*Given, Context);
           return Number && Number->bitwiseIsEqual(*First);
         });
}

static Fill fillFromList(const InitListExpr &List) {
  return {nullptr, SmallVector<const Expr *>(List.inits()), &List, {}};
}

static std::optional<Fill> fillOfVector(const Expr *Init) {
  const auto *Made =
      Init ? dyn_cast<CXXConstructExpr>(Init->IgnoreImplicit()) : nullptr;
  if (!Made || isa<CXXTemporaryObjectExpr>(Made) || Made->getNumArgs() == 0)
    return std::nullopt;
  const Expr *First = Made->getArg(0);
  if (const auto *Wrapper =
          dyn_cast<CXXStdInitializerListExpr>(First->IgnoreImplicit())) {
    const auto *List =
        dyn_cast<InitListExpr>(Wrapper->getSubExpr()->IgnoreImplicit());
    return List && List->getNumInits() > 0 ? std::optional(fillFromList(*List))
                                           : std::nullopt;
  }
  if (!First->getType()->isIntegerType() || Made->isListInitialization())
    return std::nullopt;
  Fill Counted{First, {}, nullptr, {}};
  if (Made->getNumArgs() > 1 && !Made->getArg(1)->isDefaultArgument())
    Counted.Values.push_back(Made->getArg(1));
  return Counted;
}

/// Whether \p Buffer is one of `float a[4], b[4];`.
static bool sharesItsType(const VarDecl &Buffer) {
  return llvm::any_of(Buffer.getDeclContext()->decls(), [&](const Decl *D) {
    return D != &Buffer && D->getBeginLoc() == Buffer.getBeginLoc();
  });
}

std::optional<Fill> fillOf(const VarDecl &Buffer) {
  // An edit in a template would affect its other instantiations too.
  const auto *Function =
      dyn_cast_or_null<FunctionDecl>(Buffer.getParentFunctionOrMethod());
  if (!Buffer.isLocalVarDecl() || !Function ||
      Function->isTemplateInstantiation() ||
      Buffer.getType()->getContainedDeducedType())
    return std::nullopt;
  const TypeLoc Declared =
      Buffer.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
  if (const auto Array = Declared.getAs<ConstantArrayTypeLoc>()) {
    const auto *List = dyn_cast_or_null<InitListExpr>(Buffer.getInit());
    if ((Buffer.hasInit() && !List) || !Array.getSizeExpr() ||
        !Array.getElementLoc().getType()->isArithmeticType())
      return std::nullopt;
    Fill Result = List ? fillFromList(*List) : Fill();
    Result.Count = Array.getSizeExpr();
    if (!sharesItsType(Buffer))
      Result.ElementType = Array.getElementLoc().getUnqualifiedLoc();
    return Result;
  }

  const QualType Element = elementTypeOf(Buffer.getType());
  if (standardTemplateName(Buffer.getType()) != "vector" || Element.isNull() ||
      Element.isDestructedType())
    return std::nullopt;
  std::optional<Fill> Result = fillOfVector(Buffer.getInit());
  const auto Vector = Declared.getAs<TemplateSpecializationTypeLoc>();
  if (Result && Vector && !Vector.getTypePtr()->isTypeAlias() &&
      Vector.getNumArgs() == 1 && !sharesItsType(Buffer))
    Result->ElementType = Vector.getArgLoc(0).getTypeSourceInfo()->getTypeLoc();
  return Result;
}

} // namespace clang::tidy::cann::examples
