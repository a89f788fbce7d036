// What a stored budget covers. It says nothing of a check or a role of file
// that its release did not look at, so such findings must not count as new.

#ifndef CANN_TIDY_DRIVER_BUDGET_COVERAGE_H
#define CANN_TIDY_DRIVER_BUDGET_COVERAGE_H

#include "checks/analysis/Layout.h"
#include "driver/model/Finding.h"
#include <map>
#include <set>

namespace canntidy {

class Coverage {
public:
  /// That of a budget whose format does not record it.
  static Coverage ofFirstRelease();

  /// Adds \p Check in every role of file where this release runs it.
  void add(StringRef Check);
  bool has(StringRef Check, clang::tidy::cann::FileRole Role) const;

  /// One line for each check: its name, a tab, and roles with commas between.
  Strings lines() const;
  /// Reads such a line. It may name checks and roles of a later release.
  void addLine(StringRef Line);

private:
  std::map<std::string, std::set<std::string>, std::less<>> RolesByCheck;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_BUDGET_COVERAGE_H
