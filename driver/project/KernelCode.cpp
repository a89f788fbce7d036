#include "driver/project/KernelCode.h"
#include "fixits/TokenizedText.h"

namespace canntidy {

/// Whether `__aicore__` stands in at most \p Allowed nested #ifs. Code that the
/// host shares with kernels has it only under a condition.
static bool marksDeviceCode(const fixits::TokenizedText &Source, int Allowed) {
  int Depth = 0;
  for (const fixits::RawToken &Tok : Source.tokens()) {
    if (Tok.StartsDirective)
      Depth += Source.directiveOf(Tok).starts_with("if") -
               (Source.directiveOf(Tok) == "endif");
    else if (!Tok.InDirective && Depth <= Allowed &&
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
  return (IsHeader &&
          llvm::is_contained({"kernel_operator.h", "kernel_operator_intf.h",
                              "kernel_basic_intf.h"},
                             MissingHeader)) ||
         marksDeviceCode(fixits::TokenizedText(Text), /*Allowed=*/IsHeader);
}

} // namespace canntidy
