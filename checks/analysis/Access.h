// What code does with a variable or with `this`: reads it, assigns to it, or
// lets it escape. Clang's ExprMutationAnalyzer answers for one variable at a
// time and looks into other functions' bodies, which the driver may not parse.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_ACCESS_H
#define CANN_TIDY_CHECKS_ANALYSIS_ACCESS_H

#include "checks/analysis/Expressions.h"

namespace clang::tidy::cann {

/// How an expression relates to the object that is asked about.
enum class Relation : std::uint8_t {
  /// The expression is the object or a part of it.
  Object,
  /// The expression is a pointer to the object, as `this` is.
  Pointer,
  /// The expression is a variable that holds such a pointer. Assigning to that
  /// variable does not touch the object.
  PointerVariable,
};

struct Access {
  enum : std::uint8_t {
    /// The code would also compile if the object were const.
    Reads,
    /// As in `x = 1`, `x.a += 2` or `++x`.
    Assigns,
    /// The object goes to a non-const parameter or method: see Receiver.
    Passes,
    /// Anything else, which may write to it.
    Escapes,
  } Kind = Reads;
  /// For Assigns: the assignment or increment.
  const Expr *Write = nullptr;
  /// For Passes: the parameter, or the method, in its definition.
  const DeclaratorDecl *Receiver = nullptr;
  /// Kind is about what the object points to, as in `*x.data = 1`.
  bool IsIndirect = false;
  /// If the object were const, a call would go to a const overload.
  bool ChangesOverload = false;
  /// The smallest expression or declaration that this result depends on.
  const Stmt *Deciding = nullptr;
};

/// What the code around the last node of \p Path does with the object.
Access classifyAccess(NodePath Path, Relation Start = Relation::Object);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_ACCESS_H
