#include "checks/Catalog.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> unusedChecks() { return {}; }

} // namespace clang::tidy::cann
