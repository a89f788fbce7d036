#include "checks/support/TranslationUnit.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/MacroArgs.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::cann {

class TranslationUnit::Recorder : public PPCallbacks {
public:
  explicit Recorder(std::shared_ptr<TranslationUnit> Shared)
      : Unit(std::move(Shared)), SM(Unit->sources()) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID,
                        SourceLocation) override {
    if (Reason != LexedFileChangeReason::EnterFile || SrcMgr::isSystem(Kind))
      return;
    const FileEntry *Entry = SM.getFileEntryForID(File);
    if (!Entry)
      return;
    Unit->Entries[File] = Entry;
    if (++Unit->TimesEntered[Entry] == 1)
      Unit->OwnFiles.push_back(File);
  }

  void FileChanged(SourceLocation Loc, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind, FileID) override {
    if (Reason == SystemHeaderPragma && Unit->HidingRoot.empty() &&
        Unit->isOwn(SM.getFileID(Loc)))
      Unit->HidingRoot = repositoryRoot(llvm::sys::path::parent_path(
                             realPathOf(SM, SM.getFileID(Loc)))) +
                         "/";
  }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool,
                          CharSourceRange FileName, OptionalFileEntryRef File,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    const FileEntry *Includer = Unit->Entries.lookup(SM.getFileID(Hash));
    if (!File || !Includer)
      return;
    Unit->Inclusions.push_back({Hash, FileName, &File->getFileEntry()});
    Unit->Included[Includer].push_back(&File->getFileEntry());
  }

  void Endif(SourceLocation End, SourceLocation If) override {
    if (const std::optional<FileSpan> Whole = ownSpan(If, End))
      Unit->ConditionalsByFile[Whole->File].addConditional(*Whole);
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation End) override {
    if (const std::optional<FileSpan> Skipped = ownSpan(Range.getBegin(), End))
      Unit->ConditionalsByFile[Skipped->File].addSkipped(*Skipped);
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange Range, const MacroArgs *Args) override {
    if (!Unit->isOwn(SM.getFileID(SM.getExpansionLoc(Name.getLocation()))))
      return;
    const MacroInfo &Macro = *Definition.getMacroInfo();
    recordUse(Name, Macro, Range);
    if (!Args)
      return;
    for (const unsigned Parameter : quotedParameters(Macro))
      recordQuoted(Args->getUnexpArgument(Parameter));
  }

private:
  std::optional<FileSpan> ownSpan(SourceLocation Begin,
                                  SourceLocation End) const {
    const auto [File, Offset] = SM.getDecomposedLoc(Begin);
    if (!Unit->isOwn(File) || SM.getFileID(End) != File)
      return std::nullopt;
    return FileSpan{File, Offset, SM.getFileOffset(End)};
  }

  void recordQuoted(const Token *First) {
    const Token *Tok = First;
    for (; Tok->isNot(tok::eof); ++Tok)
      Unit->Stringified.try_emplace(SM.getFileLoc(Tok->getLocation()),
                                    Tok->getLength());
    if (Tok == First)
      return;
    const Token &Last = *(Tok - 1);
    if (const auto Span = ownSpan(SM.getFileLoc(First->getLocation()),
                                  SM.getFileLoc(Last.getLocation())))
      Unit->StringifiedArguments[Span->File].emplace_back(
          std::min(Span->Begin, Span->End),
          std::max(Span->Begin, Span->End) + Last.getLength());
  }

  void recordUse(const Token &Name, const MacroInfo &Macro, SourceRange Range) {
    const SourceLocation Begin = SM.getSpellingLoc(Range.getBegin());
    if (Begin != SM.getFileLoc(Range.getBegin()))
      return;
    std::optional<FileSpan> Span =
        ownSpan(Begin, SM.getFileLoc(Range.getEnd()));
    if (!Span || Span->End < Span->Begin)
      return;
    Span->End += Macro.isFunctionLike() ? 1 : Name.getLength();
    FileUses &Uses = Unit->MacroUses[Span->File];
    Uses.ByBegin.try_emplace(Span->Begin,
                             MacroUse{Name.getIdentifierInfo(), &Macro, *Span});
    Uses.Longest = std::max(Uses.Longest, Span->End - Span->Begin);
  }

  /// The parameters that stand beside `#` or `##`, but for GNU's `, ##args`.
  ArrayRef<unsigned> quotedParameters(const MacroInfo &Macro) {
    const auto [Place, IsNew] = Quoted.try_emplace(&Macro);
    const ArrayRef<Token> Body = Macro.tokens();
    for (size_t I = 0; IsNew && I < Body.size(); ++I) {
      const IdentifierInfo *Word = Body[I].getIdentifierInfo();
      const int Parameter = Word ? Macro.getParameterNum(Word) : -1;
      if (Parameter < 0)
        continue;
      const bool AfterOperator =
          I > 0 && Body[I - 1].isOneOf(tok::hash, tok::hashhash) &&
          !(Body[I - 1].is(tok::hashhash) && Body[I - 2].is(tok::comma));
      if (AfterOperator ||
          (I + 1 < Body.size() && Body[I + 1].is(tok::hashhash)))
        Place->second.push_back(Parameter);
    }
    return Place->second;
  }

  std::shared_ptr<TranslationUnit> Unit;
  const SourceManager &SM;
  llvm::DenseMap<const MacroInfo *, SmallVector<unsigned, 2>> Quoted;
};

std::shared_ptr<TranslationUnit> TranslationUnit::of(Preprocessor &PP) {
  // clang-tidy gives checks no other way to share state. It runs one
  // preprocessor at a time, whose callbacks keep the instance alive.
  static thread_local std::weak_ptr<TranslationUnit> Latest;
  std::shared_ptr<TranslationUnit> Unit = Latest.lock();
  if (Unit && &Unit->PP == &PP)
    return Unit;
  Latest = Unit = std::make_shared<TranslationUnit>(PP);
  PP.addPPCallbacks(std::make_unique<Recorder>(Unit));
  return Unit;
}

bool TranslationUnit::isHidden(FileID File) const {
  return !HidingRoot.empty() && !isOwn(File) &&
         realPathOf(sources(), File).starts_with(HidingRoot);
}

const SourceText &TranslationUnit::text(FileID File) const {
  std::unique_ptr<SourceText> &Text = Texts[File];
  if (!Text)
    Text = std::make_unique<SourceText>(sources(), File);
  return *Text;
}

FileRole TranslationUnit::role(FileID File) const {
  const auto [Place, IsNew] = Roles.try_emplace(File);
  if (IsNew)
    Place->second = roleOf(realPathOf(sources(), File));
  return Place->second;
}

bool TranslationUnit::isShared(FileID File) const {
  return File != sources().getMainFileID() ||
         !isSourceName(sources().getFileEntryRefForID(File)->getName()) ||
         Hints.IsIncluded;
}

bool TranslationUnit::isReentered(FileID File) const {
  return timesEntered(Entries.lookup(File)) > 1;
}

OptionalFileEntryRef
TranslationUnit::findHeader(StringRef Spelling,
                            OptionalFileEntryRef Includer) const {
  SmallVector<std::pair<OptionalFileEntryRef, DirectoryEntryRef>, 1> Includers;
  if (Includer) {
    // The search needs a record of the includer, which may never have been
    // entered.
    PP.getHeaderSearchInfo().getFileInfo(*Includer);
    Includers.emplace_back(Includer, Includer->getDir());
  }
  return PP.getHeaderSearchInfo().LookupFile(
      Spelling.trim("<>\""), SourceLocation(), Spelling.starts_with('<'),
      nullptr, nullptr, Includers, nullptr, nullptr, nullptr, nullptr, nullptr,
      nullptr);
}

bool TranslationUnit::reaches(FileID From, FileID To) const {
  const auto [Known, IsNew] = Reached.try_emplace(Entries.lookup(From));
  SmallVector<const FileEntry *> Pending;
  if (IsNew)
    Pending.push_back(Known->first);
  while (!Pending.empty())
    if (const FileEntry *File = Pending.pop_back_val();
        Known->second.insert(File).second)
      llvm::append_range(Pending, Included.lookup(File));
  return Known->second.contains(sources().getFileEntryForID(To));
}

std::vector<const InactiveBranch *> TranslationUnit::inactiveBranches() const {
  std::vector<const InactiveBranch *> All;
  for (const Conditionals &InFile : llvm::make_second_range(ConditionalsByFile))
    llvm::append_range(All, llvm::make_pointer_range(InFile.inactive()));
  return All;
}

bool TranslationUnit::isMoreConditional(FileIDAndOffset Place,
                                        FileIDAndOffset Other) const {
  const SmallVector<const Conditional *> Around = conditionalsAround(Place);
  return !Around.empty() && !Around.front()->Whole.contains(Other);
}

std::vector<const MacroUse *>
TranslationUnit::macroUsesAt(const FileSpan &Span) const {
  std::vector<const MacroUse *> Found;
  const auto InFile = MacroUses.find(Span.File);
  if (InFile == MacroUses.end())
    return Found;
  const FileUses &Uses = InFile->second;
  for (auto At = Uses.ByBegin.lower_bound(Span.Begin -
                                          std::min(Span.Begin, Uses.Longest));
       At != Uses.ByBegin.end() && At->first < Span.End; ++At)
    if (At->second.Span.overlaps(Span))
      Found.push_back(&At->second);
  return Found;
}

std::vector<const MacroUse *>
TranslationUnit::macrosAround(const FileSpan &Span) const {
  std::vector<const MacroUse *> Around = macroUsesAt(Span);
  llvm::erase_if(Around, [&](const MacroUse *Macro) {
    return Span.Begin <= Macro->Span.Begin;
  });
  return Around;
}

bool TranslationUnit::isStringified(const FileSpan &Span) const {
  const auto After =
      Stringified.upper_bound(sources().getComposedLoc(Span.File, Span.End));
  if (After == Stringified.begin())
    return false;
  const auto &[Start, Length] = *std::prev(After);
  const auto [File, Offset] = sources().getDecomposedLoc(Start);
  return File == Span.File && Span.Begin <= Offset + Length &&
         !macrosAround(Span).empty();
}

std::optional<FileSpan>
TranslationUnit::writtenSpan(CharSourceRange Range) const {
  const CharSourceRange Written =
      Lexer::makeFileCharRange(Range, sources(), PP.getLangOpts());
  if (Written.isInvalid())
    return std::nullopt;
  const auto [File, Begin] = sources().getDecomposedLoc(Written.getBegin());
  if (!isOwn(File))
    return std::nullopt;
  const RawToken *First = text(File).tokenAt(Begin);
  if (First && First->InDirective && Range.getBegin().isMacroID())
    return std::nullopt;
  return FileSpan{File, Begin, sources().getFileOffset(Written.getEnd())};
}

FileSpan TranslationUnit::expandedSpan(SourceRange TokenRange) const {
  const CharSourceRange Expanded = sources().getExpansionRange(TokenRange);
  const auto [File, Begin] = sources().getDecomposedLoc(Expanded.getBegin());
  return {File, Begin, sources().getFileOffset(Expanded.getEnd()) + 1};
}

} // namespace clang::tidy::cann
