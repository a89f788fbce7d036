// What the preprocessor saw of the repository's own files and the AST forgets.
// It is gathered once and shared by every check.

#ifndef CANN_TIDY_CHECKS_SUPPORT_TRANSLATIONUNIT_H
#define CANN_TIDY_CHECKS_SUPPORT_TRANSLATIONUNIT_H

#include "checks/support/Layout.h"
#include "checks/support/SourceText.h"

#include "checks/analysis/BuildHints.h"
#include "checks/support/Conditionals.h"
#include "fixits/Edit.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/DenseSet.h"
#include <map>
#include <set>
#include <typeindex>

namespace clang::tidy::cann {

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
  explicit TranslationUnit(Preprocessor &PP)
      : PP(PP), Hints(BuildHints::from(PP.getPreprocessorOpts())) {}

  Preprocessor &preprocessor() const { return PP; }
  const SourceManager &sources() const { return PP.getSourceManager(); }

  const BuildHints &hints() const { return Hints; }

  /// The files that are not system headers, each once, the main file first.
  ArrayRef<FileID> ownFiles() const { return OwnFiles; }
  bool isOwn(FileID File) const {
    // No file is the map's empty key, which it would seem to hold.
    return File.isValid() && Entries.contains(File);
  }
  /// Whether \p File is the repository's, but was read as a system header since
  /// its includer has `#pragma GCC system_header`. Nothing is known of its
  /// text.
  bool isHidden(FileID File) const;
  const SourceText &text(FileID File) const;
  FileRole role(FileID File) const;

  /// Whether sources that this run does not see may compile \p File too: it is
  /// a header, or a source that another file includes.
  bool isShared(FileID File) const;
  /// Whether \p File was entered more than once, so that its text may have had
  /// several meanings.
  bool isReentered(FileID File) const;
  /// How often \p File was entered as an own file.
  unsigned timesEntered(const FileEntry *File) const {
    return TimesEntered.lookup(File);
  }

  /// What `#include` finds for \p Spelling, such as `<vector>`, in \p Includer.
  OptionalFileEntryRef findHeader(StringRef Spelling,
                                  OptionalFileEntryRef Includer) const;

  /// Whether \p From is \p To, or includes it directly or through others.
  bool reaches(FileID From, FileID To) const;

  ArrayRef<Inclusion> inclusions() const { return Inclusions; }
  const Conditionals &conditionals(FileID File) const {
    return ConditionalsByFile[File];
  }
  std::vector<const InactiveBranch *> inactiveBranches() const;
  /// The inactive branches that overlap \p Span.
  ArrayRef<InactiveBranch> inactiveIn(const FileSpan &Span) const {
    return conditionals(Span.File).inactiveIn(Span);
  }
  SmallVector<const Conditional *>
  conditionalsAround(FileIDAndOffset Place) const {
    return conditionals(Place.first).around(Place.second);
  }
  /// Whether some #if holds \p Place and not \p Other.
  bool isMoreConditional(FileIDAndOffset Place, FileIDAndOffset Other) const;
  ArrayRef<RawToken> tokensOf(const FileSpan &Span) const {
    return text(Span.File).tokensIn(Span.Begin, Span.End);
  }
  ArrayRef<const RawToken *> mentionsOf(StringRef Word,
                                        const FileSpan &Span) const {
    return text(Span.File).mentionsOf(Word, Span.Begin, Span.End);
  }

  /// The uses that overlap \p Span, outermost first.
  std::vector<const MacroUse *> macroUsesAt(const FileSpan &Span) const;
  /// The uses that have \p Span in an argument.
  std::vector<const MacroUse *> macrosAround(const FileSpan &Span) const;

  /// Whether \p Span is in an argument of a macro that turns a token in or
  /// beside it into a string, or pastes it to another.
  bool isStringified(const FileSpan &Span) const;
  /// The arguments in \p File that hold such tokens.
  std::vector<fixits::ByteRange> stringifiedIn(FileID File) const {
    return StringifiedArguments.lookup(File);
  }

  /// Where \p Range is written, if that is one stretch of an own file: plain
  /// text, whole macro uses or part of one macro argument. Never a macro body.
  std::optional<FileSpan> writtenSpan(CharSourceRange Range) const;
  std::optional<FileSpan> writtenSpan(SourceRange TokenRange) const {
    return writtenSpan(CharSourceRange::getTokenRange(TokenRange));
  }
  /// The text that \p TokenRange was expanded from, up to its last token's
  /// first byte.
  FileSpan expandedSpan(SourceRange TokenRange) const;

  /// The one \p State that all checks share in this unit. The first call makes
  /// it from \p Given, so that must come after the parse.
  template <typename State, typename... Arguments>
  State &shared(Arguments &&...Given) const {
    std::shared_ptr<void> &Slot = SharedStates[typeid(State)];
    if (!Slot)
      Slot = std::make_shared<State>(std::forward<Arguments>(Given)...);
    return *static_cast<State *>(Slot.get());
  }

private:
  class Recorder;

  struct FileUses {
    /// By the offset where each begins.
    std::map<unsigned, MacroUse> ByBegin;
    unsigned Longest = 0;
  };

  Preprocessor &PP;
  BuildHints Hints;
  std::vector<FileID> OwnFiles;
  /// The top of the repository, once one of its files has that pragma.
  std::string HidingRoot;
  llvm::DenseMap<FileID, const FileEntry *> Entries;
  llvm::DenseMap<const FileEntry *, unsigned> TimesEntered;
  std::vector<Inclusion> Inclusions;
  llvm::DenseMap<const FileEntry *, SmallVector<const FileEntry *>> Included;
  mutable std::map<FileID, Conditionals> ConditionalsByFile;
  llvm::DenseMap<FileID, FileUses> MacroUses;
  /// The start of each token, and its length.
  std::map<SourceLocation, unsigned> Stringified;
  llvm::DenseMap<FileID, std::vector<fixits::ByteRange>> StringifiedArguments;
  mutable std::map<std::type_index, std::shared_ptr<void>> SharedStates;
  mutable llvm::DenseMap<const FileEntry *, llvm::DenseSet<const FileEntry *>>
      Reached;
  mutable llvm::DenseMap<FileID, std::unique_ptr<SourceText>> Texts;
  mutable llvm::DenseMap<FileID, FileRole> Roles;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_SUPPORT_TRANSLATIONUNIT_H
