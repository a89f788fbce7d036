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
  /// These may need the memory left as it is, whatever the constructor is like:
  /// placement new, a large array, and a global object, which is zero and may
  /// be used before its constructor runs.
  NeedsByClass OfMemory;
  /// The classes that may start as zeros: a static object's, or part of
  /// another.
  NeedsByClass OfZero;
  /// Whether every object of a class is made by a list that names each member.
  llvm::DenseMap<const CXXRecordDecl *, bool> IsAlwaysListed;
  /// The classes that some list with elements makes.
  llvm::DenseSet<const CXXRecordDecl *> Listed;
};

/// Zeroing more than this has a cost that someone may have avoided on purpose.
bool isLarge(QualType Type, const ASTContext &Context);

/// What the code in \p File needs of each class, by its definition.
TrivialityNeeds findTrivialityNeeds(FileID File, ASTContext &Context);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_TRIVIALITY_H
