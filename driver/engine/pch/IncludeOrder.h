// A precompiled header declares everything before the source's first line, so a
// source that uses `std::string` above `#include <string>` parses with it, and
// with no compiler. The scan records when each system header is really entered,
// and the parse checks its uses against that.

#ifndef CANN_TIDY_DRIVER_ENGINE_PCH_INCLUDEORDER_H
#define CANN_TIDY_DRIVER_ENGINE_PCH_INCLUDEORDER_H

#include "checks/analysis/TranslationUnit.h"
#include "driver/support/Base.h"
#include "clang/AST/ASTConsumer.h"

namespace canntidy {

struct IncludeOrder {
  /// Of each system header, in the order of entry: a hash of its path.
  std::vector<std::uint32_t> Headers;
  /// For each #include in the repository's files: how many came before it.
  std::vector<std::uint32_t> HeadersBefore;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Headers, HeadersBefore);
  }
};

std::unique_ptr<clang::PPCallbacks>
recordIncludeOrder(const clang::SourceManager &SM, IncludeOrder &Order);

/// Sets \p Found if the repository's code uses a precompiled declaration or
/// macro above the #include that brings it. It errs towards yes.
std::unique_ptr<clang::ASTConsumer>
findEarlyUses(const IncludeOrder &Order,
              const clang::tidy::cann::TranslationUnit &Unit, bool &Found);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_ENGINE_PCH_INCLUDEORDER_H
