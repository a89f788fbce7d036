// Edits as plain values over a file's bytes. Nothing here decodes text.

#ifndef CANN_TIDY_FIXITS_EDIT_H
#define CANN_TIDY_FIXITS_EDIT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <compare>
#include <set>
#include <string>
#include <vector>

namespace fixits {

/// The bytes [first, second).
using ByteRange = std::pair<unsigned, unsigned>;

/// Replaces the bytes [Begin, End) with Text.
struct Edit {
  unsigned Begin = 0;
  unsigned End = 0;
  std::string Text;

  static Edit insertion(unsigned Offset, llvm::StringRef Text) {
    return {Offset, Offset, Text.str()};
  }
  static Edit removal(unsigned Begin, unsigned End) { return {Begin, End, {}}; }

  friend auto operator<=>(const Edit &, const Edit &) = default;
};

/// Edits to one file that do not interfere with each other.
class EditSet {
public:
  /// Adds every edit of \p Fix, or none if one interferes with an edit in the
  /// set. Also succeeds if the set already holds all of \p Fix.
  bool add(llvm::ArrayRef<Edit> Fix);
  /// Whether add() would succeed.
  bool admits(llvm::ArrayRef<Edit> Fix) const;

  bool empty() const { return Edits.empty(); }
  auto begin() const { return Edits.begin(); }
  auto end() const { return Edits.end(); }

  std::string applyTo(llvm::StringRef Text) const;
  /// The edits that do in one step what these and then \p Later do.
  EditSet followedBy(const EditSet &Later) const;
  /// Where the byte at \p Offset of the edited text came from. New text maps to
  /// the start of its edit.
  unsigned originOf(unsigned Offset) const;

private:
  bool hasRoomFor(const Edit &Candidate) const;

  std::set<Edit> Edits;

  /// One edit's range in the original text and in the edited text.
  struct Mapping {
    unsigned Begin;
    unsigned End;
    unsigned NewBegin;
    unsigned NewEnd;
  };
  /// One for each edit, made when originOf() needs them.
  mutable std::vector<Mapping> Mappings;
};

} // namespace fixits

#endif // CANN_TIDY_FIXITS_EDIT_H
