#include "checks/Catalog.h"
#include "checks/spacing/BlankBeforeCheckCheck.h"
#include "checks/spacing/BlankLinesCheck.h"
#include "checks/spacing/CommentSpaceCheck.h"
#include "checks/spacing/FinalNewlineCheck.h"
#include "checks/spacing/TrailingWhitespaceCheck.h"

namespace clang::tidy::cann {

std::vector<CheckInfo> spacingChecks() {
  using enum Severity;
  return {
      describe<BlankBeforeCheckCheck>("cann-blank-before-check", "G.FMT.17",
                                      Style),
      describe<BlankLinesCheck>("cann-blank-lines", "G.FMT.17", Style),
      describe<CommentSpaceCheck>("cann-comment-space", "G.CMT.01", Style),
      describe<FinalNewlineCheck>("cann-final-newline", "", Style),
      describe<TrailingWhitespaceCheck>("cann-trailing-whitespace", "G.FMT.16",
                                        Style),
  };
}

} // namespace clang::tidy::cann
