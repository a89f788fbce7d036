// What the preprocessor saw of the repository's own files and the AST forgets.
// It is gathered once and shared by every check.

#ifndef CANN_TIDY_CHECKS_SUPPORT_TRANSLATIONUNIT_H
#define CANN_TIDY_CHECKS_SUPPORT_TRANSLATIONUNIT_H

#include "checks/support/Layout.h"
#include "checks/support/SourceText.h"
#include "fixits/Edit.h"
#include "clang/Lex/Preprocessor.h"
#include <map>
#include <set>

namespace clang::tidy::cann {

/// Bytes [Begin, End) of a file.
struct FileSpan {
  FileID File;
  unsigned Begin = 0;
  unsigned End = 0;

  bool contains(FileIDAndOffset Place) const {
    return File == Place.first && Begin <= Place.second && Place.second < End;
  }
  bool overlaps(const FileSpan &Other) const {
    return File == Other.File && Begin < Other.End && Other.Begin < End;
  }
};

/// Text that the preprocessor skipped.
struct InactiveBranch {
  FileSpan Skipped;
  /// From its #if to its #endif, the active branch included.
  FileSpan Conditional;
};

struct Inclusion {
  SourceLocation Hash;
  CharSourceRange FileName;
  const FileEntry *Included;
};

/// A macro used in the repository's text, directly or in another's argument.
struct MacroUse {
  const IdentifierInfo *Name;
  const MacroInfo *Definition;
  FileSpan Span;
};

class TranslationUnit {
public:
  /// The one instance for \p PP, made at the first call.
  static std::shared_ptr<TranslationUnit> of(Preprocessor &PP);
  explicit TranslationUnit(Preprocessor &PP) : PP(PP) {}

  Preprocessor &preprocessor() const { return PP; }
  const SourceManager &sources() const { return PP.getSourceManager(); }

  /// The files that are not system headers, each once, the main file first.
  ArrayRef<FileID> ownFiles() const { return OwnFiles; }
  bool isOwn(FileID File) const { return Entries.contains(File); }
  const SourceText &text(FileID File) const;
  FileRole role(FileID File) const;

  /// Whether sources that this run does not see may compile \p File too: it is
  /// a header, or a source that another file includes.
  bool isShared(FileID File) const;
  /// Whether \p File was entered more than once, so that its text may have had
  /// several meanings.
  bool isReentered(FileID File) const;
  /// Whether \p From is \p To, or includes it directly or through others.
  bool reaches(FileID From, FileID To) const;

  ArrayRef<Inclusion> inclusions() const { return Inclusions; }
  ArrayRef<InactiveBranch> inactiveBranches() const { return Inactive; }
  ArrayRef<RawToken> tokensOf(const FileSpan &Span) const {
    return text(Span.File).tokensIn(Span.Begin, Span.End);
  }
  /// Every #if ... #endif, include guards too.
  ArrayRef<FileSpan> conditionals() const { return Conditionals; }

  /// The uses that overlap \p Span, outermost first.
  std::vector<const MacroUse *> macroUsesAt(const FileSpan &Span) const;
  /// Whether a macro turns a token in or beside \p Span into a string, or
  /// pastes it to another.
  bool isStringified(const FileSpan &Span) const;

  /// Where \p Range is written, if that is one stretch of an own file: plain
  /// text, whole macro uses or part of one macro argument. Never a macro body.
  std::optional<FileSpan> writtenSpan(CharSourceRange Range) const;
  std::optional<FileSpan> writtenSpan(SourceRange TokenRange) const {
    return writtenSpan(CharSourceRange::getTokenRange(TokenRange));
  }

  /// The safe edits that checks have handed to stock clang-tidy so far.
  std::map<FileID, fixits::EditSet> &offeredEdits() { return Offered; }

private:
  class Recorder;

  struct FileUses {
    /// By the offset where each begins.
    std::map<unsigned, MacroUse> ByBegin;
    unsigned Longest = 0;
  };

  Preprocessor &PP;
  std::vector<FileID> OwnFiles;
  llvm::DenseMap<FileID, const FileEntry *> Entries;
  llvm::DenseMap<const FileEntry *, unsigned> TimesEntered;
  std::vector<Inclusion> Inclusions;
  std::vector<InactiveBranch> Inactive;
  std::vector<FileSpan> Conditionals;
  llvm::DenseMap<FileID, FileUses> MacroUses;
  /// The start of each token, and its length.
  std::map<SourceLocation, unsigned> Stringified;
  std::map<FileID, fixits::EditSet> Offered;
  mutable llvm::DenseMap<FileID, std::unique_ptr<SourceText>> Texts;
  mutable llvm::DenseMap<FileID, FileRole> Roles;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_TRANSLATIONUNIT_H
