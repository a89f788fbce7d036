// The names and small helpers that the whole driver uses.

#ifndef CANN_TIDY_DRIVER_SUPPORT_BASE_H
#define CANN_TIDY_DRIVER_SUPPORT_BASE_H

#include "checks/support/Counted.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/xxhash.h"

namespace canntidy {

using clang::tidy::cann::counted;
using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::raw_ostream;
using llvm::StringMap;
using llvm::StringRef;
using llvm::StringSet;
using llvm::Twine;

using Strings = std::vector<std::string>;
using Hash = std::uint64_t;

inline Error failure(const Twine &Message) {
  return llvm::createStringError(Message);
}

inline Hash hashOf(StringRef Bytes) { return llvm::xxh3_64bits(Bytes); }

/// Stable from run to run, unlike llvm::hash_combine.
inline Hash combine(Hash First, Hash Second) {
  const std::array Both{First, Second};
  return hashOf({reinterpret_cast<const char *>(Both.data()), sizeof(Both)});
}
inline Hash combine(Hash First, StringRef Second) {
  return combine(First, hashOf(Second));
}
inline Hash combine(Hash First, const Strings &Rest) {
  for (const std::string &Next : Rest)
    First = combine(First, Next);
  return combine(First, Rest.size());
}

/// The files that the build embeds, by their path below driver/.
StringMap<StringRef> embeddedFiles();

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_BASE_H
