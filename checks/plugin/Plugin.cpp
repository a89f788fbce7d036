// The module that `clang-tidy --load` finds.

#include "checks/plugin/StockSink.h"
#include "checks/support/CannCheck.h"
#include "checks/support/Catalog.h"
#include "clang-tidy/ClangTidyModule.h"
#include <cstdio>
#include <dlfcn.h>
#include <unistd.h>

namespace clang::tidy::cann {
namespace {

class CannModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const CheckInfo &Check : allChecks())
      Factories.registerCheckFactory(
          Check.Name, [&Check](StringRef, ClangTidyContext *Context) {
            return Check.create(*Context,
                                std::make_shared<StockSink>(*Context));
          });
  }
};

} // namespace

/// Runs before anything that calls into LLVM. A clang-tidy of another version
/// would never see the module, find nothing and exit with 0.
[[gnu::constructor(101)]] static void requireMatchingLlvm() {
  unsigned Major = 0;
  unsigned Minor = 0;
  unsigned Patch = 0;
  // LLVM before 16 lacks the function.
  if (void *GetVersion = dlsym(RTLD_DEFAULT, "LLVMGetVersion"))
    reinterpret_cast<void (*)(unsigned *, unsigned *, unsigned *)>(GetVersion)(
        &Major, &Minor, &Patch);
  if (Major == LLVM_VERSION_MAJOR && Minor == LLVM_VERSION_MINOR)
    return;
  std::fprintf(
      stderr,
      "cann-tidy: error: this plugin is built for LLVM %d.%d, and the program "
      "loading it is of another version; use clang-tidy-%d\n",
      LLVM_VERSION_MAJOR, LLVM_VERSION_MINOR, LLVM_VERSION_MAJOR);
  _exit(2);
}

static const ClangTidyModuleRegistry::Add<CannModule>
    Registration("cann-module", "Checks for CANN operator repositories.");

} // namespace clang::tidy::cann
