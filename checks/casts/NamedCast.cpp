#include "checks/casts/NamedCast.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::cann {
namespace {

/// What one step of a conversion needs, qualifiers aside. Least drastic first.
enum class Step : std::uint8_t { SameType, Static, Reinterpret, OnlyCStyle };

} // namespace

/// `char **` to `const char **` counts: it opens a way to write to a constant.
static bool castsAwayQualifiers(QualType From, QualType To,
                                const ASTContext &Context) {
  for (bool IsConstAbove = true;;) {
    From = From.getCanonicalType();
    To = To.getCanonicalType();
    const unsigned Had = From.getCVRQualifiers();
    const unsigned Has = To.getCVRQualifiers();
    if ((Had & ~Has) != 0 || (Had != Has && !IsConstAbove))
      return true;
    IsConstAbove &= To.isConstQualified();
    From = Context.getBaseElementType(From)->getPointeeType();
    To = Context.getBaseElementType(To)->getPointeeType();
    if (From.isNull() || To.isNull())
      return false;
  }
}

static bool castsAwayQualifiers(const CastExpr &Cast,
                                const ASTContext &Context) {
  const QualType From = Cast.getSubExpr()->getType();
  const QualType To = Cast.getType();
  if (Cast.isGLValue())
    return castsAwayQualifiers(From, To, Context);
  return !From->getPointeeType().isNull() && !To->getPointeeType().isNull() &&
         castsAwayQualifiers(From->getPointeeType(), To->getPointeeType(),
                             Context);
}

static Step classifyBitCast(QualType From, QualType To) {
  if (!From->isPointerType() || !To->isPointerType())
    return Step::OnlyCStyle;
  return (From->isVoidPointerType() || To->isVoidPointerType()) &&
                 !From->isFunctionPointerType() && !To->isFunctionPointerType()
             ? Step::Static
             : Step::Reinterpret;
}

static Step classify(const CastExpr &Cast) {
  // Only a C-style cast may reach a base that is not accessible.
  if (llvm::any_of(Cast.path(), [](const CXXBaseSpecifier *Base) {
        return Base->getAccessSpecifier() != AS_public;
      }))
    return Step::OnlyCStyle;
  switch (Cast.getCastKind()) {
  case CK_NoOp:
  case CK_LValueToRValue:
  case CK_ArrayToPointerDecay:
    return Step::SameType;
  case CK_BitCast:
    return classifyBitCast(Cast.getSubExpr()->getType(), Cast.getType());
  case CK_IntegralToPointer:
  case CK_PointerToIntegral:
  case CK_LValueBitCast:
  case CK_ReinterpretMemberPointer:
    return Step::Reinterpret;
  case CK_AddressSpaceConversion:
  case CK_ToUnion:
  case CK_VectorSplat:
    return Step::OnlyCStyle;
  default:
    return Step::Static;
  }
}

/// Where a pointer is involved only an instantiation can tell, unless the other
/// side is `void *`.
static StringRef likelyCastFor(const CStyleCastExpr &Cast) {
  const QualType From = Cast.getSubExpr()->getType();
  const QualType To = Cast.getTypeAsWritten();
  if (From->isVoidPointerType() && To->isPointerType())
    return StaticCast;
  return From->isPointerType() || To->isPointerType() || To->isReferenceType()
             ? ""
             : StaticCast;
}

StringRef namedCastFor(const CStyleCastExpr &Cast, ASTContext &Context) {
  if (Cast.getCastKind() == CK_Dependent)
    return likelyCastFor(Cast);
  // Binding a temporary to `T &` takes a static_cast and a const_cast.
  if (Cast.isLValue() && !Cast.getType().isConstQualified() &&
      !Cast.getSubExprAsWritten()->isLValue())
    return {};

  Step Needed = Step::SameType;
  bool CastsAway = false;
  for (const CastExpr *Part = &Cast; Part;
       Part = dyn_cast<ImplicitCastExpr>(Part->getSubExpr())) {
    Needed = std::max(Needed, classify(*Part));
    CastsAway |= castsAwayQualifiers(*Part, Context);
  }
  if (CastsAway)
    return Needed == Step::SameType ? "const_cast" : "";
  if (Needed == Step::OnlyCStyle)
    return {};
  return Needed == Step::Reinterpret ? "reinterpret_cast" : StaticCast;
}

} // namespace clang::tidy::cann
