#include "checks/Catalog.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> readabilityChecks() { return {}; }

} // namespace clang::tidy::cann
