// The plain values that the engine hands to fixing, the budget and the reports.

#ifndef CANN_TIDY_DRIVER_MODEL_FINDING_H
#define CANN_TIDY_DRIVER_MODEL_FINDING_H

#include "checks/support/Catalog.h"
#include "driver/support/Base.h"
#include "fixits/Edit.h"

namespace fixits {
template <typename Archive> void serialize(Archive &Fields, Edit &E) {
  Fields(E.Begin, E.End, E.Text);
}
} // namespace fixits

namespace canntidy {

using clang::tidy::cann::CheckInfo;
using clang::tidy::cann::Safety;
using clang::tidy::cann::Severity;

inline constexpr llvm::StringLiteral NotAnalysed = "cann-not-analysed";

/// clang-tidy's check name for an unmatched NOLINTBEGIN or NOLINTEND.
inline constexpr llvm::StringLiteral BadNolint = "clang-tidy-nolint";
/// A -Wshadow warning in a build log gets the check name `compiler-shadow`.
inline constexpr llvm::StringLiteral CompilerCheckPrefix = "compiler-";
/// The most bytes of a source line that a report shows.
inline constexpr size_t LongestQuote = 240;

bool isTextCheck(StringRef Check);
/// Whether the driver reports \p Check in the files of that \p Role.
bool runsIn(StringRef Check, clang::tidy::cann::FileRole Role);
/// The name of the page that explains \p Check.
StringRef pageNameOf(StringRef Check);

struct Place {
  /// Absolute, with symbolic links resolved.
  std::string Path;
  /// From 1. Columns count bytes.
  unsigned Line = 1;
  unsigned Column = 1;
  unsigned Offset = 0;

  friend auto operator<=>(const Place &, const Place &) = default;
  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Path, Line, Column, Offset);
  }
};

struct FindingNote {
  Place Where;
  std::string Message;

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Where, Message);
  }
};

struct FileEdits {
  std::string Path;
  /// The hash of the bytes that the edits were made for.
  Hash Basis = 0;
  std::vector<fixits::Edit> Edits;

  friend bool operator==(const FileEdits &, const FileEdits &) = default;
  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Path, Basis, Edits);
  }
};

/// Why a file was not analysed.
enum class FailureKind : std::uint8_t {
  None,
  /// It cannot be read, is not text, or made a text check crash.
  Unreadable,
  /// It includes a header, and there is no toolkit or no standard library that
  /// could provide it.
  NoToolkit,
  MissingHeader,
  CompileError,
  /// No flag could help, as with a conflict marker or an #if with no #endif.
  Malformed,
  /// Clang crashed on it, or reached a limit of time or memory.
  Aborted,
};

struct Finding {
  Place Where;
  std::string Check;
  std::string Message;
  /// The source line, cut short if it is very long.
  std::string LineText;
  /// The hash of the line without its white space; for a blank line, of the
  /// nearest code above.
  Hash Anchor = 0;
  std::vector<FindingNote> Notes;
  Safety Kind = Safety::None;
  std::vector<FileEdits> Fix;
  /// Why the fix is unsafe, or why it was dropped.
  std::string FixNote;
  /// For cann-not-analysed: the cause, and the advice that ends the message.
  FailureKind Cause = FailureKind::None;
  std::string Remedy;
  /// Where set, these override the severity and the rule of the check.
  std::optional<Severity> Level;
  std::string Rule;
  /// The kind that a .clang-tidy gives the check, which overrides both.
  std::optional<Severity> Regraded;
  /// The bytes from Where that the finding is about. They end on its line.
  unsigned Length = 0;
  /// See Policy.h.
  bool Fails = false;

  Severity severity() const;
  StringRef rule() const;
  bool isFromText() const { return isTextCheck(Check); }
  void dropFix(std::string Why = {});

  template <typename Archive> void serialize(Archive &Fields) {
    Fields(Where, Check, Message, LineText, Anchor, Notes, Kind, Fix, FixNote,
           Cause, Remedy, Level, Rule, Length);
  }
};

using Findings = std::vector<Finding>;

Finding notAnalysed(Place Where, FailureKind Cause, StringRef Problem,
                    StringRef Remedy = {});

StringRef nameOf(Safety Kind);

/// Sorts by place and leaves one finding for each place and check. A fix is
/// kept only if every translation unit that reported it made the same edits.
void mergeFindings(Findings &All);

struct FileCounts {
  size_t Text = 0;
  /// Of the text-checked files, the kernels and tests, which are not parsed.
  size_t TextOnly = 0;
  size_t Parsed = 0;
  /// Sources whose tokens showed that no enabled check could fire.
  size_t ParseSkipped = 0;
  size_t NotAnalysed = 0;
  /// The parses actually run, that is, the cache misses.
  size_t Parses = 0;
};

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_MODEL_FINDING_H
