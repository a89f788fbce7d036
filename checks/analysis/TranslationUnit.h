// Answers questions about the repository's own files in one parse, from their
// text and the preprocessor's facts. All checks share one instance.

#ifndef CANN_TIDY_CHECKS_ANALYSIS_TRANSLATIONUNIT_H
#define CANN_TIDY_CHECKS_ANALYSIS_TRANSLATIONUNIT_H

#include "checks/analysis/Layout.h"
#include "checks/analysis/SourceText.h"

#include "checks/analysis/BuildHints.h"
#include "checks/analysis/Conditionals.h"
#include "checks/analysis/PreprocessorFacts.h"
#include "checks/analysis/Suppressions.h"
#include "llvm/ADT/DenseSet.h"
#include <map>
#include <typeindex>

namespace clang::tidy::cann {

struct Inclusion {
  SourceLocation Hash;
  /// The `"a.h"` or `<a.h>`; empty if a macro supplies it.
  FileSpan Name;
  const FileEntry *Included;
};

/// A macro used in the repository's text, directly or in another's argument.
struct MacroUse {
  const IdentifierInfo *Name;
  const MacroInfo *Definition;
  FileSpan Span;
};

/// Until the preprocessor has finished, isOwn() is the only valid query.
class TranslationUnit {
public:
  /// The one instance for \p PP, made at the first call.
  static std::shared_ptr<TranslationUnit> of(Preprocessor &PP);
  explicit TranslationUnit(Preprocessor &PP)
      : PP(PP), Hints(BuildHints::from(PP.getPreprocessorOpts())) {}

  const PreprocessorFacts &facts() const { return Facts; }
  /// Adds the facts of the headers that this parse loaded precompiled. Call it
  /// before the main file is entered.
  void replay(const PreprocessorFacts &Precompiled);

  Preprocessor &preprocessor() const { return PP; }
  const SourceManager &sources() const { return PP.getSourceManager(); }

  const BuildHints &hints() const { return Hints; }

  /// The "own" files, those not system headers: each once, the main file first.
  ArrayRef<FileID> ownFiles() const { return includes().OwnFiles; }
  bool isOwn(FileID File) const { return Facts.find(File); }
  /// The file that holds \p Loc, or the use of the macro that \p Loc is in.
  FileID fileOf(SourceLocation Loc) const {
    return sources().getFileID(sources().getFileLoc(Loc));
  }
  /// The same, with the offset in that file.
  FileIDAndOffset placeOf(SourceLocation Loc) const {
    return sources().getDecomposedLoc(sources().getFileLoc(Loc));
  }
  /// Whether the token at \p Loc is plain text or part of a macro's argument,
  /// and does not come from a macro's body.
  bool isWrittenInPlace(SourceLocation Loc) const {
    return sources().getSpellingLoc(Loc) == sources().getFileLoc(Loc);
  }
  /// Whether a NOLINT comment on the line of \p Loc names one of \p Checks.
  bool isSuppressed(SourceLocation Loc, ArrayRef<std::string> Checks) const {
    return shared<Suppressions>(sources()).cover(sources().getFileLoc(Loc),
                                                 Checks);
  }
  /// Whether \p File is the repository's, but was read as a system header since
  /// its includer has `#pragma GCC system_header`. Nothing is known of its
  /// text.
  bool isHidden(FileID File) const;
  /// Whether \p File, which is not the repository's own code, only stands in
  /// for what the build has: a stub of the tests, or a declaration that the
  /// driver adds.
  bool isStandIn(FileID File) const;
  const SourceText &text(FileID File) const;
  StringRef pathInRepository(FileID File) const;
  FileRole role(FileID File) const { return roleOf(pathInRepository(File)); }

  /// Whether sources that this run does not see may compile \p File too: it is
  /// a header, or a source that another file includes.
  bool isShared(FileID File) const;
  /// Whether \p File was entered more than once, so that its text may have had
  /// several meanings.
  bool isReentered(FileID File) const;
  /// How often \p File was entered as an own file.
  unsigned timesEntered(const FileEntry *File) const {
    return includes().TimesEntered.lookup(File);
  }

  /// What `#include` finds for \p Spelling, such as `<vector>`, in \p Includer.
  OptionalFileEntryRef findHeader(StringRef Spelling,
                                  OptionalFileEntryRef Includer) const;

  /// Whether \p From is \p To, or includes it directly or through others.
  bool reaches(FileID From, FileID To) const;

  ArrayRef<Inclusion> inclusions() const { return includes().All; }
  const Conditionals &conditionals(FileID File) const {
    return indexOf(File).Branches;
  }
  std::vector<const InactiveBranch *> inactiveBranches() const;
  ArrayRef<InactiveBranch> inactiveIn(const FileSpan &Span) const {
    return conditionals(Span.File).inactiveIn(Span);
  }
  SmallVector<const Conditional *>
  conditionalsAround(FileIDAndOffset Place) const {
    return conditionals(Place.first).around(Place.second);
  }
  /// Whether some #if holds \p Place and not \p Other.
  bool isMoreConditional(FileIDAndOffset Place, FileIDAndOffset Other) const;
  StringRef spellingOf(const FileSpan &Span) const {
    return sources().getBufferData(Span.File).slice(Span.Begin, Span.End);
  }
  ArrayRef<RawToken> tokensOf(const FileSpan &Span) const {
    return text(Span.File).tokensIn(Span.Begin, Span.End);
  }
  ArrayRef<const RawToken *> mentionsOf(StringRef Word,
                                        const FileSpan &Span) const {
    return text(Span.File).mentionsOf(Word, Span.Begin, Span.End);
  }

  bool hasDirective(const FileSpan &Span) const {
    return std::ranges::any_of(tokensOf(Span), &RawToken::InDirective);
  }
  bool hasComment(const FileSpan &Span) const {
    return llvm::any_of(tokensOf(Span), [](const RawToken &Tok) {
      return Tok.is(tok::comment);
    });
  }

  /// The macro uses that overlap \p Span, outermost first.
  std::vector<const MacroUse *> macroUsesAt(const FileSpan &Span) const;
  /// The macro uses that have \p Span in an argument.
  std::vector<const MacroUse *> macrosAround(const FileSpan &Span) const;

  /// Whether \p Span is in an argument of a macro that turns a token in or
  /// beside it into a string, or pastes it to another.
  bool isStringified(const FileSpan &Span) const;
  /// The macro arguments in \p File that hold a stringified or pasted token.
  std::vector<ByteRange> stringifiedIn(FileID File) const {
    return Facts.find(File)->QuotedArguments;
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

  /// The one \p State that all checks share in this unit. The first call
  /// constructs it from \p Given, and so must come after the parse.
  template <typename State, typename... Arguments>
  State &shared(Arguments &&...Given) const {
    std::shared_ptr<void> &Slot = SharedStates[typeid(State)];
    if (!Slot)
      Slot = std::make_shared<State>(std::forward<Arguments>(Given)...);
    return *static_cast<State *>(Slot.get());
  }
  /// What the lambda \p Compute returned when this call first met \p Subject in
  /// this unit. Each lambda in the source has a cache of its own.
  template <typename Key, typename Lambda>
  const auto &cached(const Key &Subject, Lambda Compute) const {
    struct Answers : std::map<Key, decltype(Compute())> {};
    Answers &Known = shared<Answers>();
    const auto Found = Known.find(Subject);
    return Found != Known.end()
               ? Found->second
               : Known.emplace(Subject, Compute()).first->second;
  }

private:
  struct IncludeIndex {
    std::vector<FileID> OwnFiles;
    llvm::DenseMap<const FileEntry *, unsigned> TimesEntered;
    std::vector<Inclusion> All;
    llvm::DenseMap<const FileEntry *, SmallVector<const FileEntry *>>
        ByIncluder;
    /// The top of the repository, if a file has `#pragma GCC system_header`.
    std::string HidingRoot;
  };
  struct FileIndex {
    Conditionals Branches;
    /// Sorted by start. Filled by the first call of macroUsesAt().
    std::vector<MacroUse> Macros;
    unsigned LongestMacro = 0;
  };

  const IncludeIndex &includes() const;
  FileIndex &indexOf(FileID File) const;

  Preprocessor &PP;
  BuildHints Hints;
  mutable LoadedFacts Facts;

  mutable std::optional<IncludeIndex> Includes;
  mutable std::map<FileID, FileIndex> ByFile;
  mutable std::map<std::type_index, std::shared_ptr<void>> SharedStates;
  mutable std::map<FileID, SourceText> Texts;
};

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_TRANSLATIONUNIT_H
