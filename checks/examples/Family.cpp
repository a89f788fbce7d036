#include "checks/Catalog.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> exampleChecks() { return {}; }

} // namespace clang::tidy::cann
