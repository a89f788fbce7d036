#include "checks/examples/model/DataTypes.h"
#include "checks/examples/model/Declarations.h"

namespace clang::tidy::cann::examples {

static constexpr DataType DataTypes[] = {
    {"ACL_FLOAT", 32, Encoding::Real, "float", "f"},
    {"ACL_DOUBLE", 64, Encoding::Real, "double", "f"},
    {"ACL_BOOL", 8, Encoding::Integer, "uint8_t", "d"},
    {"ACL_INT8", 8, Encoding::Integer, "int8_t", "d"},
    {"ACL_UINT8", 8, Encoding::Integer, "uint8_t", "d"},
    {"ACL_INT16", 16, Encoding::Integer, "int16_t", "d"},
    {"ACL_UINT16", 16, Encoding::Integer, "uint16_t", "d"},
    {"ACL_INT32", 32, Encoding::Integer, "int32_t", "d"},
    {"ACL_UINT32", 32, Encoding::Integer, "uint32_t", "u"},
    {"ACL_INT64", 64, Encoding::Integer, "int64_t", "ld"},
    {"ACL_UINT64", 64, Encoding::Integer, "uint64_t", "lu"},
    {"ACL_FLOAT16", 16, Encoding::Bits, "aclFloat16", "f", "aclFloat16ToFloat"},
    {"ACL_BF16", 16, Encoding::Bits, "uint16_t", "d"},
    {"ACL_HIFLOAT8", 8, Encoding::Bits, "uint8_t", "d"},
    {"ACL_FLOAT8_E5M2", 8, Encoding::Bits, "uint8_t", "d"},
    {"ACL_FLOAT8_E4M3FN", 8, Encoding::Bits, "uint8_t", "d"},
    {"ACL_FLOAT8_E8M0", 8, Encoding::Bits, "uint8_t", "d"},
    {"ACL_UINT1", 1, Encoding::Packed},
    {"ACL_INT4", 4, Encoding::Packed},
    {"ACL_FLOAT4_E2M1", 4, Encoding::Packed},
    {"ACL_FLOAT4_E1M2", 4, Encoding::Packed},
    {"ACL_FLOAT6_E3M2", 6, Encoding::Packed},
    {"ACL_FLOAT6_E2M3", 6, Encoding::Packed},
    {"ACL_COMPLEX32", 32, Encoding::Complex},
    {"ACL_COMPLEX64", 64, Encoding::Complex},
    {"ACL_COMPLEX128", 128, Encoding::Complex},
};

const DataType *findDataType(QualType Enumeration, int64_t Value) {
  const EnumDecl *Enum = Enumeration->getAsEnumDecl();
  if (!Enum)
    return nullptr;
  for (const EnumConstantDecl *Constant : Enum->enumerators())
    if (Constant->getInitVal() == Value)
      for (const DataType &Type : DataTypes)
        if (Type.Name == Constant->getName())
          return &Type;
  return nullptr;
}

int64_t sizeOf(QualType Type, const ASTContext &Context) {
  if (Type.isNull() || Type->isIncompleteType() || !Type->isObjectType() ||
      Type->isDependentType() || !Type->isConstantSizeType())
    return 0;
  return Context.getTypeSizeInChars(Type).getQuantity();
}

std::string DataType::describe() const {
  return Name.str() + ", " +
         (Kind == Encoding::Packed ? counted(Bits, "bit")
                                   : counted(bytes(), "byte"));
}

/// Whether \p Type is a class with one arithmetic field, such as op::fp16_t.
static bool wrapsOneNumber(QualType Type) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  return Record && llvm::hasSingleElement(Record->fields()) &&
         (Record->field_begin()->getType()->isArithmeticType());
}

bool DataType::isHeldBy(QualType Host, const ASTContext &Context) const {
  // The bytes of a vector of vectors are pointers.
  if (standardTemplateName(Host) == "vector")
    return false;
  // The meaning of any other type is unknown, so it is accepted.
  if (!Host->isRealType() && !wrapsOneNumber(Host))
    return true;
  const int64_t Size = sizeOf(Host, Context);
  const bool IsReal = Host->isRealFloatingType();
  const bool IsInteger = Host->isIntegralOrEnumerationType();
  switch (Kind) {
  case Encoding::Integer:
    return Size == bytes() && !IsReal;
  case Encoding::Real:
    return Size == bytes() && !IsInteger;
  case Encoding::Bits:
    return Size == bytes();
  case Encoding::Packed:
    return !IsReal;
  case Encoding::Complex:
    if (Size == bytes())
      return !IsReal;
    return Size * 2 == bytes() && (!IsInteger || Size == 2);
  }
  llvm_unreachable("every encoding is handled");
}

} // namespace clang::tidy::cann::examples
