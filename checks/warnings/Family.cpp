#include "checks/Catalog.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> warningChecks() { return {}; }

} // namespace clang::tidy::cann
