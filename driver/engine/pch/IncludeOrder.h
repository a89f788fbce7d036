// A precompiled header declares everything before the source's first line, so
// it hides the error of using `std::string` above `#include <string>`. The scan
// records when each system header is really entered, and the parse checks each
// use of a precompiled name against that.

#ifndef CANN_TIDY_DRIVER_ENGINE_PCH_INCLUDEORDER_H
#define CANN_TIDY_DRIVER_ENGINE_PCH_INCLUDEORDER_H

#include "checks/analysis/TranslationUnit.h"
#include "driver/support/Base.h"
#include "clang/AST/ASTConsumer.h"

namespace canntidy {

struct IncludeOrder {
  /// A hash of each system header's path, in the order of entry.
  std::vector<std::uint32_t> Headers;
  /// For each #include in the repository's files, how many Headers precede it.
  std::vector<std::uint32_t> HeadersBefore;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Headers, HeadersBefore);
  }
};

std::unique_ptr<clang::PPCallbacks>
recordIncludeOrder(const clang::SourceManager &SM, IncludeOrder &Order);

/// Sets \p Found if the repository's code uses a precompiled declaration or
/// macro above the #include that provides it, and also when in doubt.
std::unique_ptr<clang::ASTConsumer>
findEarlyUses(const IncludeOrder &Order,
              const clang::tidy::cann::TranslationUnit &Unit, bool &Found);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PCH_INCLUDEORDER_H
