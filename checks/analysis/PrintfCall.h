// A call to a printf-like function, with its format string parsed by Clang.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_PRINTFCALL_H
#define CANN_TIDY_CHECKS_ANALYSIS_PRINTFCALL_H

#include "checks/analysis/TranslationUnit.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/AST/FormatString.h"

namespace clang::tidy::cann {

/// One `%...` of the format, or one `*` in it, with the argument that it takes.
struct Conversion {
  analyze_printf::PrintfSpecifier Specifier;
  /// The whole `%...`, as a part of the format's bytes.
  StringRef Text;
  analyze_format_string::ArgType Expected;
  /// Null if the call has too few arguments.
  const Expr *Argument;
  bool IsStar;

  /// Whether the flags would still be valid before \p Letter. `%+u` is not.
  bool flagsSuit(char Letter) const {
    return !(Specifier.hasAlternativeForm() &&
             StringRef("diu").contains(Letter)) &&
           !((Specifier.hasPlusPrefix() || Specifier.hasSpacePrefix()) &&
             Letter == 'u');
  }
};

/// The place of \p Byte, which points into the bytes of \p Literal.
SourceLocation locationOfByte(const StringLiteral &Literal, const char *Byte,
                              const ASTContext &Context);

struct PrintfCall {
  ASTContext *Context;
  const CallExpr *Call;
  const StringLiteral *Format;
  std::vector<Conversion> Conversions;
  /// The `%...` that printf does not define.
  std::vector<StringRef> Malformed;
  /// The first argument that no conversion takes, if any.
  const Expr *Surplus = nullptr;

  /// Whether it is certain which argument belongs to which conversion.
  bool argumentsLineUp() const;
  /// Where \p Bytes of the format are written; nothing if an escape or a macro
  /// body supplies them.
  std::optional<FileSpan> spanOf(StringRef Bytes,
                                 const TranslationUnit &Unit) const;
  SourceLocation locationOf(const char *Byte) const {
    return locationOfByte(*Format, Byte, *Context);
  }
};

/// The format argument, if \p Call passes a `va_list` on to the likes of
/// vsnprintf.
const Expr *forwardedFormat(const CallExpr &Call);

/// Nothing unless the callee is printf-like and the format is a literal.
std::optional<PrintfCall> parsePrintfCall(const CallExpr &Call,
                                          ASTContext &Context);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_PRINTFCALL_H
