// Identifies a finding by hashes of its code instead of its line number, so
// that it is still recognised after the code around it has changed.

#ifndef CANN_TIDY_DRIVER_MODEL_FINGERPRINT_H
#define CANN_TIDY_DRIVER_MODEL_FINGERPRINT_H

#include "driver/model/Finding.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace canntidy {

/// The budget file's version. A few findings hash differently in each.
enum class BudgetFormat : std::uint8_t { One = 1, Two, Three, Latest = Three };

struct Fingerprint {
  /// Relative to the top of the repository.
  std::string Path;
  std::string Check;
  /// Hash of the line without white space. Survives moves and re-indentation.
  std::uint32_t Line = 0;
  /// Hash of the function's name and the statement's words. Survives
  /// re-wrapping, the fix of another finding in that statement, and the naming
  /// of a number. Zero for a finding about the file as a whole.
  std::uint32_t Statement = 0;
  /// The finding is only a warning, of a check that also finds likely bugs.
  bool IsLesser = false;

  friend auto operator<=>(const Fingerprint &, const Fingerprint &) = default;
};

/// One for each of \p All, which is sorted by place. \p TextOf reads a file.
std::vector<Fingerprint>
fingerprints(const Findings &All, StringRef Root,
             llvm::function_ref<std::string(StringRef)> TextOf,
             BudgetFormat Format);

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_MODEL_FINGERPRINT_H
