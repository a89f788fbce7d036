#include "checks/analysis/TranslationUnit.h"
#include "clang/Lex/HeaderSearch.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::cann {

std::shared_ptr<TranslationUnit> TranslationUnit::of(Preprocessor &PP) {
  // clang-tidy gives checks no other way to share state. It runs one
  // preprocessor at a time, whose callbacks keep the instance alive.
  static thread_local std::weak_ptr<TranslationUnit> Latest;
  std::shared_ptr<TranslationUnit> Unit = Latest.lock();
  if (Unit && &Unit->PP == &PP)
    return Unit;
  Latest = Unit = std::make_shared<TranslationUnit>(PP);
  recordFacts(PP, {Unit, &Unit->Facts});
  return Unit;
}

void TranslationUnit::replay(const PreprocessorFacts &Precompiled) {
  assert(Facts.Files.empty() && "the includes' indexes would shift");
  for (const FileFacts &File : Precompiled.Files)
    Facts.add(sources().translateFile(
                  llvm::cantFail(PP.getFileManager().getFileRef(File.Path))),
              File);
  Facts.Includes = Precompiled.Includes;
}

static std::string rootAbove(StringRef Path) {
  return repositoryRoot(llvm::sys::path::parent_path(Path));
}

const TranslationUnit::IncludeIndex &TranslationUnit::includes() const {
  if (Includes)
    return *Includes;
  IncludeIndex &Index = Includes.emplace();
  const SourceManager &SM = sources();
  for (const auto [File, Known] : llvm::zip_equal(Facts.IDs, Facts.Files)) {
    if (++Index.TimesEntered[SM.getFileEntryForID(File)] == 1)
      Index.OwnFiles.insert(File == SM.getMainFileID() ? Index.OwnFiles.begin()
                                                       : Index.OwnFiles.end(),
                            File);
    if (Known.HasSystemHeaderPragma && Index.HidingRoot.empty())
      Index.HidingRoot = rootAbove(realPathOf(SM, File)) + "/";
  }
  for (const auto &[Includer, Hash, Name, Path] : Facts.Includes) {
    const FileID File = Facts.IDs[Includer];
    const FileEntry *Found =
        llvm::cantFail(PP.getFileManager().getFileRef(Path));
    Index.All.push_back({SM.getComposedLoc(File, Hash),
                         {File, Name.first, Name.second},
                         Found});
    Index.ByIncluder[SM.getFileEntryForID(File)].push_back(Found);
  }
  return Index;
}

TranslationUnit::FileIndex &TranslationUnit::indexOf(FileID File) const {
  const auto [Entry, IsNew] = ByFile.try_emplace(File);
  if (const FileFacts *Known = IsNew ? Facts.find(File) : nullptr)
    for (const auto &[Bytes, IsSkipped] : Known->Branches) {
      const FileSpan Span{File, Bytes.first, Bytes.second};
      if (IsSkipped)
        Entry->second.Branches.addSkipped(Span);
      else
        Entry->second.Branches.addConditional(Span);
    }
  return Entry->second;
}

bool TranslationUnit::isStandIn(FileID File) const {
  return cached(File, [&] {
    return File == preprocessor().getPredefinesFileID() ||
           llvm::is_contained(hints().Namesakes, realPathOf(sources(), File));
  });
}

bool TranslationUnit::isHidden(FileID File) const {
  const std::string &Root = includes().HidingRoot;
  return !Root.empty() && !isOwn(File) &&
         realPathOf(sources(), File).starts_with(Root);
}

const SourceText &TranslationUnit::text(FileID File) const {
  return Texts.try_emplace(File, sources(), File).first->second;
}

StringRef TranslationUnit::pathInRepository(FileID File) const {
  return cached(File, [&] {
    const std::string Path = realPathOf(sources(), File);
    return Path.substr(rootAbove(Path).size());
  });
}

bool TranslationUnit::isShared(FileID File) const {
  return File != sources().getMainFileID() ||
         !isSourceName(sources().getFileEntryRefForID(File)->getName()) ||
         Hints.IsIncluded;
}

bool TranslationUnit::isReentered(FileID File) const {
  return isOwn(File) && timesEntered(sources().getFileEntryForID(File)) > 1;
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
  const FileEntry *Start = sources().getFileEntryForID(From);
  const auto &Reached = cached(Start, [&] {
    llvm::SetVector<const FileEntry *> Files;
    Files.insert(Start);
    for (size_t I = 0; I < Files.size(); ++I)
      Files.insert_range(includes().ByIncluder.lookup(Files[I]));
    return Files;
  });
  return Reached.contains(sources().getFileEntryForID(To));
}

std::vector<const InactiveBranch *> TranslationUnit::inactiveBranches() const {
  std::vector<const InactiveBranch *> All;
  for (const FileID File : Facts.IDs)
    llvm::append_range(All,
                       llvm::make_pointer_range(conditionals(File).inactive()));
  return All;
}

bool TranslationUnit::isMoreConditional(FileIDAndOffset Place,
                                        FileIDAndOffset Other) const {
  const SmallVector<const Conditional *> Around = conditionalsAround(Place);
  return !Around.empty() && !Around.front()->Whole.contains(Other);
}

std::vector<const MacroUse *>
TranslationUnit::macroUsesAt(const FileSpan &Span) const {
  const FileFacts *Known = Facts.find(Span.File);
  if (!Known)
    return {};
  FileIndex &Index = indexOf(Span.File);
  if (Index.Macros.empty())
    for (const auto &[Begin, Use] : Known->Expansions) {
      const IdentifierInfo *Name = PP.getIdentifierInfo(Use.Macro);
      if (const MacroDefinition Then = PP.getMacroDefinitionAtLoc(
              Name, sources().getComposedLoc(Span.File, Begin)))
        Index.Macros.push_back(
            {Name, Then.getMacroInfo(), {Span.File, Begin, Use.End}});
      Index.LongestMacro = std::max(Index.LongestMacro, Use.End - Begin);
    }

  const auto EndsTooEarly = [&](const MacroUse &Use) {
    return Use.Span.Begin + Index.LongestMacro < Span.Begin;
  };
  std::vector<const MacroUse *> Found;
  for (auto At = llvm::partition_point(Index.Macros, EndsTooEarly);
       At != Index.Macros.end() && At->Span.Begin < Span.End; ++At)
    if (At->Span.overlaps(Span))
      Found.push_back(&*At);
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
  const auto &Tokens = Facts.find(Span.File)->QuotedTokens;
  const auto After = Tokens.upper_bound(Span.End);
  if (After == Tokens.begin())
    return false;
  const auto &[Start, Length] = *std::prev(After);
  return Span.Begin <= Start + Length && !macrosAround(Span).empty();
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
