#include "driver/fix/Draft.h"

namespace canntidy {

StringSet<> withTiedFiles(StringSet<> Paths, const Draft &Files) {
  for (size_t Known = 0; Known != Paths.size();) {
    Known = Paths.size();
    for (const DraftFile &File : llvm::make_second_range(Files))
      for (const AppliedFix &Fix : File.Fixes)
        if (Fix.Paths.size() > 1 &&
            llvm::any_of(Fix.Paths,
                         [&](StringRef Path) { return Paths.contains(Path); }))
          Paths.insert_range(Fix.Paths);
  }
  return Paths;
}

} // namespace canntidy
