// libFuzzer's entry points. `--text`, `--markdown`, `--log` or `--budget` comes
// first on the command line and chooses the property.

#include "tests/properties/Properties.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/raw_ostream.h"

using Property = std::string (*)(const std::string &);
static Property FaultOf = nullptr;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int *Count, char ***Words) {
  FaultOf = llvm::StringSwitch<Property>(*Count > 1 ? (*Words)[1] : "")
                .Case("--text", tests::faultOfTextFixes)
                .Case("--markdown", tests::faultOfMarkdown)
                .Case("--log", tests::faultOfCompilerLog)
                .Case("--budget", tests::faultOfBudgetFile)
                .Default(nullptr);
  if (FaultOf)
    return 0;
  llvm::errs() << "name --text, --markdown, --log or --budget first\n";
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const char *Bytes, size_t Size) {
  const std::string Fault = FaultOf({Bytes, Size});
  if (Fault.empty())
    return 0;
  llvm::errs() << Fault << "\n";
  std::abort();
}
// NOLINTEND(readability-identifier-naming)
