// The module that `clang-tidy --load` finds.

#include "checks/Catalog.h"
#include "clang-tidy/ClangTidyModule.h"

namespace clang::tidy::cann {
namespace {

class CannModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const CheckInfo &Check : allChecks())
      Factories.registerCheckFactory(Check.Name, Check.Create);
  }
};

} // namespace

static const ClangTidyModuleRegistry::Add<CannModule>
    Registration("cann-module", "Checks for CANN operator repositories.");

} // namespace clang::tidy::cann
