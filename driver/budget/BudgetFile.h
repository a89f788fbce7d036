// The text of .cann-tidy-budget. docs/budget.md gives the format.

#ifndef CANN_TIDY_DRIVER_BUDGET_BUDGETFILE_H
#define CANN_TIDY_DRIVER_BUDGET_BUDGETFILE_H

#include "driver/budget/Coverage.h"
#include "driver/model/Fingerprint.h"

namespace canntidy {

inline constexpr llvm::StringLiteral BudgetFileName = ".cann-tidy-budget";

/// git reports a conflict when two branches delete neighbouring lines. So a
/// blank line follows each entry, and stays when the entry goes.
class BudgetFile {
public:
  static Expected<BudgetFile> parse(StringRef Text);
  std::string text() const;

  /// Sorted.
  std::vector<Fingerprint> entries() const;
  /// Makes \p Entries the content, disturbing as few lines as can be.
  void assign(std::vector<Fingerprint> Entries);

  /// The version by whose rules the entries were hashed.
  BudgetFormat Format = BudgetFormat::Latest;
  Coverage Covered;
  /// The release that last took in the whole repository; empty before format 3.
  std::string Release;

private:
  struct Row {
    Fingerprint Entry;
    unsigned BlanksBefore = 1;
  };

  std::vector<Row> Rows;
  unsigned BlanksAtEnd = 1;
  StringRef LineEnd = "\n";
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_BUDGET_BUDGETFILE_H
