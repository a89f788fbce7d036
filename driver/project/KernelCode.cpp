#include "driver/project/KernelCode.h"
#include "fixits/TokenizedText.h"

namespace canntidy {

/// Whether `__aicore__` stands under no #if but the include guard. Code that
/// the host shares with kernels has it only under a condition.
static bool marksDeviceCode(const fixits::TokenizedText &Source) {
  unsigned Depth = 0;
  for (const fixits::RawToken &Tok : Source.tokens()) {
    const StringRef Directive =
        Tok.StartsDirective ? Source.directiveOf(Tok) : "";
    if (Directive.starts_with("if") &&
        (Depth > 0 || Source.guardOpenedAt(Tok).empty()))
      ++Depth;
    else if (Directive == "endif" && Depth > 0)
      --Depth;
    else if (!Tok.InDirective && Depth == 0 &&
             Source.spelling(Tok) == "__aicore__")
      return true;
  }
  return false;
}

bool isKernelCode(const ProjectFile &File, const std::string &Text,
                  StringRef MissingHeader) {
  const bool IsHeader = isHeaderName(File.Path);
  // The build gives every source in op_host/ to g++.
  if (!IsHeader && clang::tidy::cann::isInOperator(File.pathInRepository()))
    return false;
  // <kernel_operator.h> itself may be found, and fail at what it includes.
  const bool NeedsDeviceHeader = MissingHeader.starts_with("kernel_operator") ||
                                 MissingHeader == "kernel_basic_intf.h" ||
                                 MissingHeader == "kernel_tpipe.h";
  return (IsHeader && NeedsDeviceHeader) ||
         marksDeviceCode(fixits::TokenizedText(Text));
}

} // namespace canntidy
