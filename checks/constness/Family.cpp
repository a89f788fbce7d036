#include "checks/Catalog.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> constChecks() { return {}; }

} // namespace clang::tidy::cann
