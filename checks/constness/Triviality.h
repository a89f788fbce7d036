// A default member initialiser makes a struct's default constructor
// non-trivial, and writes memory that was left alone. This finds the code that
// would notice.

#ifndef CANN_TIDY_CHECKS_CONSTNESS_TRIVIALITY_H
#define CANN_TIDY_CHECKS_CONSTNESS_TRIVIALITY_H

#include "clang/AST/DeclCXX.h"

namespace clang::tidy::cann {

enum class TrivialityNeed : std::uint8_t {
  None,
  /// The class is used as raw bytes, as a base or by an unknown template.
  Perhaps,
  /// The compiler would object, as for a union's member or a variable that a
  /// `case` label jumps past.
  Surely,
};

using NeedsByClass = llvm::DenseMap<const CXXRecordDecl *, TrivialityNeed>;

struct TrivialityNeeds {
  NeedsByClass OfConstructor;
  /// Classes whose memory may have to stay untouched, trivial or not: those in
  /// a placement new or a large array, and globals, which start as zero and may
  /// be used before their constructor runs.
  NeedsByClass OfMemory;
  /// Classes that may be zero-initialised: static objects, members and bases.
  NeedsByClass OfZero;
  /// Whether every object of a class comes from a complete braced list.
  llvm::DenseMap<const CXXRecordDecl *, bool> IsAlwaysListed;
  /// Classes that some non-empty braced list initialises.
  llvm::DenseSet<const CXXRecordDecl *> Listed;
};

/// Whether \p Type may exceed 1 KB, so that zeroing may be avoided on purpose.
bool isLarge(QualType Type, const ASTContext &Context);

/// What the code in \p File needs of each class, by its definition.
TrivialityNeeds findTrivialityNeeds(FileID File, ASTContext &Context);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_CONSTNESS_TRIVIALITY_H
