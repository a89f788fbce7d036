// A member initialiser makes a plain struct's default constructor non-trivial.
// This finds the code that would notice.

#ifndef CANN_TIDY_CHECKS_CONSTNESS_TRIVIALITY_H
#define CANN_TIDY_CHECKS_CONSTNESS_TRIVIALITY_H

#include "clang/AST/DeclCXX.h"

namespace clang::tidy::cann {

enum class TrivialityNeed : std::uint8_t {
  None,
  /// Its bytes are handled raw, it is a base, or an unknown template gets it.
  Perhaps,
  /// The compiler would object: it is in a union, say, or a `case` passes it.
  Surely,
};

using NeedsByClass = llvm::DenseMap<const CXXRecordDecl *, TrivialityNeed>;

struct TrivialityNeeds {
  NeedsByClass OfConstructor;
  /// Placement new may be meant to keep what the memory holds, whatever the
  /// constructor is like.
  NeedsByClass OfMemory;
};

/// What the code in \p File needs of each class, by its definition.
TrivialityNeeds findTrivialityNeeds(FileID File, ASTContext &Context);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_TRIVIALITY_H
