// The values of aclDataType, and which C++ types may hold each on the host.

#ifndef CANN_TIDY_CHECKS_EXAMPLES_MODEL_DATATYPES_H
#define CANN_TIDY_CHECKS_EXAMPLES_MODEL_DATATYPES_H

#include "checks/support/Counted.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::cann::examples {

enum class Encoding : std::uint8_t {
  Integer,
  /// `float` or `double`.
  Real,
  /// A floating-point type that C++ lacks, such as bfloat16.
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
  /// The ACL function that makes an element printable, if there is one.
  StringRef Decoder;

  int64_t bytes() const { return Bits / 8; }
  int64_t bytesOf(int64_t Elements) const { return (Elements * Bits + 7) / 8; }
  /// Whether a host buffer of \p Host elements may hold this type.
  bool isHeldBy(QualType Host, const ASTContext &Context) const;
  /// "ACL_INT8, 1 byte"
  std::string describe() const;
};

/// The type that \p Value means in \p Enumeration; null if it is not known.
const DataType *findDataType(QualType Enumeration, int64_t Value);

/// In bytes; zero if \p Type is null or has no constant size.
int64_t sizeOf(QualType Type, const ASTContext &Context);

} // namespace clang::tidy::cann::examples

#endif // CANN_TIDY_CHECKS_EXAMPLES_MODEL_DATATYPES_H
