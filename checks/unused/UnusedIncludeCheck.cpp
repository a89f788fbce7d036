#include "checks/analysis/FixedText.h"
#include "checks/support/LineRemover.h"
#include "checks/support/SyntaxCheck.h"
#include "checks/unused/IncludeUse.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::cann {

static StringRef nameOf(const Inclusion &Include, const TranslationUnit &Unit) {
  return Unit.spellingOf(Include.Name).trim("<>\"");
}

/// False for `#include_next` and for `#include MACRO`.
static bool isPlain(const Inclusion &Include, const TranslationUnit &Unit) {
  const auto [File, Offset] = Unit.sources().getDecomposedLoc(Include.Hash);
  const SourceText &Source = Unit.text(File);
  return Include.Name.End > 0 &&
         Source.directiveOf(*Source.tokenAt(Offset)) == "include";
}

/// Null for a header that is not the repository's.
static const HeaderFileInfo *infoOf(const Inclusion &Include,
                                    const TranslationUnit &Unit) {
  const SourceManager &SM = Unit.sources();
  return Unit.timesEntered(Include.Included) == 0
             ? nullptr
             : Unit.preprocessor().getHeaderSearchInfo().getExistingFileInfo(
                   *SM.getFileEntryRefForID(
                       SM.translateFile(Include.Included)));
}

/// Clang takes any #ifndef around a whole file for a guard, even one whose
/// macro the file never defines.
static const IdentifierInfo *guardOf(const HeaderFileInfo *Header) {
  const IdentifierInfo *Guard =
      Header ? Header->LazyControllingMacro.getPtr() : nullptr;
  return Guard && Guard->hasMacroDefinition() ? Guard : nullptr;
}

/// Whether including the header again does nothing. Standard headers other than
/// <cassert> promise that, even without a guard that Clang can see.
static bool isIdempotent(const Inclusion &Include,
                         const TranslationUnit &Unit) {
  const StringRef Name = nameOf(Include, Unit);
  if (const HeaderFileInfo *Own = infoOf(Include, Unit))
    return Unit.timesEntered(Include.Included) == 1 &&
           (Own->isPragmaOnce || guardOf(Own));
  Preprocessor &PP = Unit.preprocessor();
  const OptionalFileEntryRef File = PP.getFileManager().getOptionalFileRef(
      Include.Included->tryGetRealPathName());
  return (File &&
          PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(*File)) ||
         (!Name.contains("assert") &&
          tooling::stdlib::Header::named(("<" + Name + ">").str()));
}

/// Whether \p First has taken effect wherever \p Second is compiled.
static bool alwaysPrecedes(const Inclusion &First, const Inclusion &Second,
                           const TranslationUnit &Unit) {
  const FileIDAndOffset From = Unit.sources().getDecomposedLoc(First.Hash);
  const FileIDAndOffset To = Unit.sources().getDecomposedLoc(Second.Hash);
  return !Unit.isMoreConditional(From, To) &&
         Unit.mentionsOf("undef", {From.first, From.second, To.second}).empty();
}

/// Whether \p Second may have an effect in another build: the header's guard is
/// conditional, a stub without a guard may replace the header, or a #define or
/// an inactive branch stands between the two includes.
static bool mayBeReadAgain(const Inclusion &First, const Inclusion &Second,
                           const TranslationUnit &Unit) {
  const auto [File, From] = Unit.sources().getDecomposedLoc(First.Hash);
  const FileSpan Between{File, From, Unit.sources().getFileOffset(Second.Hash)};
  const auto IsNamesake = [&](StringRef Path) {
    return llvm::sys::path::filename(Path) ==
           llvm::sys::path::filename(nameOf(Second, Unit));
  };
  const FileID Header = infoOf(Second, Unit)
                            ? Unit.sources().translateFile(Second.Included)
                            : FileID();
  const FixedText Text(Second.Hash, Unit);
  const auto IsConditional = [&](const RawToken *Once) {
    return Once->InDirective &&
           !Text.isPresent(Unit.text(Header).location(Once->Begin));
  };
  const IdentifierInfo *Guard = guardOf(infoOf(Second, Unit));
  return (Unit.isOwn(Header) &&
          llvm::any_of(Unit.text(Header).mentionsOf("once"), IsConditional)) ||
         (Guard &&
          !Text.isPresent(
              Unit.preprocessor().getMacroInfo(Guard)->getDefinitionLoc())) ||
         !Unit.mentionsOf("define", Between).empty() ||
         !Unit.inactiveIn(Between).empty() ||
         llvm::any_of(Unit.hints().Namesakes, IsNamesake);
}

/// Whether the header is found relative to its includer, with no search path.
static bool isBesideIncluder(const Inclusion &Include,
                             const TranslationUnit &Unit) {
  SmallString<256> Path = llvm::sys::path::parent_path(
      Unit.text(Unit.sources().getFileID(Include.Hash)).path());
  llvm::sys::path::append(Path, nameOf(Include, Unit));
  const OptionalFileEntryRef File =
      Unit.preprocessor().getFileManager().getOptionalFileRef(Path);
  return File && &File->getFileEntry() == Include.Included;
}

static bool alwaysNameOneFile(const Inclusion &First, const Inclusion &Second,
                              const TranslationUnit &Unit) {
  return nameOf(First, Unit) == nameOf(Second, Unit) ||
         (isBesideIncluder(First, Unit) && isBesideIncluder(Second, Unit));
}

static bool isKeptByPragma(const Inclusion &Include,
                           const TranslationUnit &Unit) {
  const auto [File, Offset] = Unit.sources().getDecomposedLoc(Include.Hash);
  const fixits::Lines &Lines = Unit.text(File).lines();
  return Lines.text(Lines.indexOf(Offset)).contains("IWYU pragma:");
}

/// `template int Twice<int>(int);` leaves no trace in the AST of what it needs.
static bool instantiatesExplicitly(const SourceText &Source) {
  return llvm::any_of(Source.mentionsOf("template"), [&](const RawToken *Tok) {
    const RawToken *Next = Source.codeAfter(*Tok);
    return Next && !Next->is(tok::less) &&
           Source.blocks().before(*Tok).isNamespaceScope();
  });
}

namespace {

class UnusedIncludeCheck : public SyntaxCheck {
public:
  UnusedIncludeCheck(StringRef Name, ClangTidyContext *Context)
      : SyntaxCheck(Name, Context),
        ReportUnused(Options.get("ReportUnused", false)) {}

  void storeOptions(ClangTidyOptions::OptionMap &Stored) override {
    Options.store(Stored, "ReportUnused", ReportUnused);
  }

private:
  void finish() override {
    const SourceManager &SM = unit().sources();
    std::map<std::pair<FileID, const FileEntry *>,
             SmallVector<const Inclusion *>>
        Seen;
    std::vector<const Inclusion *> FirstInMainFile;
    for (const Inclusion &Include : unit().inclusions()) {
      const FileID File = SM.getFileID(Include.Hash);
      auto &Earlier = Seen[{File, Include.Included}];
      const auto *First = llvm::find_if(Earlier, [&](const Inclusion *Other) {
        return isPlain(*Other, unit()) &&
               alwaysPrecedes(*Other, Include, unit());
      });
      if (First == Earlier.end()) {
        Earlier.push_back(&Include);
        if (File == SM.getMainFileID())
          FirstInMainFile.push_back(&Include);
      } else if (isPlain(Include, unit()) && isIdempotent(Include, unit()) &&
                 !isKeptByPragma(Include, unit()) &&
                 !unit().isReentered(File)) {
        StringRef Caveat;
        if (!alwaysNameOneFile(**First, Include, unit()))
          Caveat = "remove it if both names find one file in every build";
        else if (mayBeReadAgain(**First, Include, unit()))
          Caveat = "remove it if no other build reads the header again here";
        reportRemoval(Include, "is already included", Caveat);
      }
    }

    if (!ReportUnused || unit().isShared(SM.getMainFileID()) ||
        instantiatesExplicitly(unit().text(SM.getMainFileID())))
      return;
    for (const Inclusion *Include : unusedAmong(FirstInMainFile, ast(), unit()))
      if (isPlain(*Include, unit()) && isIdempotent(*Include, unit()) &&
          !isKeptByPragma(*Include, unit()))
        reportRemoval(
            *Include, "is not used",
            "remove it if it holds no specialisation or registration, "
            "and no other configuration or header needs it");
  }

  void reportRemoval(const Inclusion &Include, StringRef Problem,
                     StringRef Caveat) {
    const auto [File, Begin] = unit().sources().getDecomposedLoc(Include.Hash);
    const SourceText &Source = unit().text(File);
    const unsigned End = Include.Name.End;
    Fix Removal = plainFix({}, {});
    Removal.Caveat = Caveat;
    if (Caveat.empty() &&
        (unit().hasComment({File, End, Source.lines().at(End).End}) ||
         !Source.commentsAbove(*Source.tokenAt(Begin)).empty()))
      Removal.Caveat = "remove it if its comment can go too";
    if (const IdentifierInfo *Guard = guardOf(infoOf(Include, unit())))
      Removal.Assumed->Untouched.push_back(Guard->getName());
    for (const Edit &E :
         Removers.try_emplace(File, Source).first->second.remove(Begin, End))
      Removal.Edits.push_back({File, E});
    report(Include.Hash,
           unit().spellingOf(Include.Name) + " " + Problem +
               "; remove this include",
           Removal);
  }

  const bool ReportUnused;

  std::map<FileID, LineRemover> Removers;
};

} // namespace

static const RegisterCheck<UnusedIncludeCheck>
    Registration({.Name = "cann-unused-include",
                  .Rule = "G.INC.02",
                  .Level = Severity::Style});

} // namespace clang::tidy::cann
