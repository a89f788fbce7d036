#include "checks/support/Suppressions.h"

namespace clang::tidy::cann {

bool Suppressions::cover(const Decl &Declaration,
                         const TranslationUnit &Unit) const {
  const SourceManager &SM = Unit.sources();
  const auto [File, Offset] =
      SM.getDecomposedLoc(SM.getFileLoc(Declaration.getLocation()));
  const fixits::Lines &Lines = Unit.text(File).lines();
  std::vector<bool> &Covered = IsCovered[File];
  int OpenBlocks = 0;
  for (unsigned Line = Covered.size(); Line < Lines.size(); ++Line) {
    const StringRef Text = Lines.text(Line);
    Covered.push_back(
        OpenBlocks > 0 || Text.contains("NOLINT") ||
        (Line > 0 && Lines.text(Line - 1).contains("NOLINTNEXTLINE")));
    OpenBlocks += static_cast<int>(Text.count("NOLINTBEGIN")) -
                  static_cast<int>(Text.count("NOLINTEND"));
  }
  return Covered[Lines.indexOf(Offset)];
}

} // namespace clang::tidy::cann
