// The element types of tensors, and which host types may stand for each.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_MODEL_DATATYPES_H
#define CANN_TIDY_CHECKS_EXAMPLES_MODEL_DATATYPES_H

#include "checks/support/Counted.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::cann::examples {

enum class Encoding : std::uint8_t {
  Integer,
  /// `float` or `double`.
  Real,
  /// A floating type that C++ lacks, whose bits an integer carries.
  Bits,
  /// Several elements to a byte.
  Packed,
  Complex,
};

struct DataType {
  /// The enumerator of aclDataType.
  StringRef Name;
  unsigned Bits;
  Encoding Kind;
  /// The host type that a fix writes; empty if there is no one right choice.
  StringRef HostType;
  /// The printf conversion for a printed element.
  StringRef Conversion;
  /// The function that turns an element into a printable number, if it needs
  /// one and ACL has one.
  StringRef Decoder;

  int64_t bytes() const { return Bits / 8; }
  int64_t bytesOf(int64_t Elements) const;
  /// Whether elements of \p Host are a right way to hold this type.
  bool isHeldBy(QualType Host, const ASTContext &Context) const;
  /// "ACL_INT8, 1 byte"
  std::string describe() const;
};

/// The type that \p Value means in \p Enumeration; null if it is not known.
const DataType *findDataType(QualType Enumeration, int64_t Value);

/// Zero for a type without a size.
int64_t sizeOf(QualType Type, const ASTContext &Context);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_MODEL_DATATYPES_H
