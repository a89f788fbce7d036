#include "driver/engine/pch/HoistableHeaders.h"
#include "driver/support/Paths.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/StringSaver.h"

using namespace clang;

namespace canntidy {
namespace {

enum class Origin : std::uint8_t { CommandLine, Repository, Toolkit, Standard };

struct OpenHeader {
  Origin From = Origin::CommandLine;
  OptionalFileEntryRef File;
  FileID ID;
  FileDirectives *Directives = nullptr;
  /// Its index in Result.Hoistable; none for a private or re-entered header.
  std::optional<size_t> Slot;
  HoistableHeader Summary;
  bool IsUnhoistable = false;

  bool isSystem() const {
    return From == Origin::Toolkit || From == Origin::Standard;
  }
};

class Finder : public PPCallbacks {
public:
  Finder(Preprocessor &PP, DirectiveCache &Directives,
         const Strings &StandardDirectories, SystemHeaders &Result)
      : PP(PP), SM(PP.getSourceManager()), Directives(Directives),
        StandardDirectories(StandardDirectories), Result(Result) {}

  void InclusionDirective(SourceLocation, const Token &Keyword, StringRef Name,
                          bool, CharSourceRange, OptionalFileEntryRef,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    const bool IsNext =
        Keyword.getIdentifierInfo()->getPPKeywordID() == tok::pp_include_next;
    IncludedName = IsNext ? StringRef() : Name;
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::EnterFile)
      enter(File, Kind);
    else
      leave();
  }

  void FileSkipped(const FileEntryRef &File, const Token &,
                   SrcMgr::CharacteristicKind Kind) override {
    if (Unhoistable.contains(File) || !SrcMgr::isSystem(Kind))
      markUnhoistable();
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (current().From != Origin::Toolkit)
      return;
    // A branch that only defines macros is covered by their final values.
    const StringRef Skipped = textOf(Range);
    if (Skipped.contains(';') || Skipped.contains("include"))
      addToSignature(SM.getFileOffset(Range.getBegin()));
  }

  void MacroDefined(const Token &Name, const MacroDirective *New) override {
    const IdentifierInfo *Macro = Name.getIdentifierInfo();
    if (current().From == Origin::Repository)
      RepositoryMacros.insert(hashOf(Macro->getName()));
    if (!current().isSystem())
      return;
    const MacroDirective *Old = New->getPrevious();
    if (TestedWhileUndefined.contains(Macro) ||
        (Old && Old->isDefined() && isForeign(*Old->getMacroInfo()) &&
         !Old->getMacroInfo()->isIdenticalTo(*New->getMacroInfo(), PP, true)))
      markUnhoistable();
  }

  void MacroUndefined(const Token &Name, const MacroDefinition &Old,
                      const MacroDirective *) override {
    if (current().From == Origin::Repository)
      RepositoryMacros.insert(hashOf(Name.getIdentifierInfo()->getName()));
    else if (Old && isForeign(*Old.getMacroInfo()))
      markUnhoistable();
  }

  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &) override {
    noteTest(*Name.getIdentifierInfo());
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &) override {
    noteTest(*Name.getIdentifierInfo());
  }
  void If(SourceLocation Keyword, SourceRange, ConditionValueKind) override {
    noteCondition(Keyword);
  }
  void Elif(SourceLocation Keyword, SourceRange, ConditionValueKind,
            SourceLocation) override {
    noteCondition(Keyword);
  }

  void EndOfMainFile() override {
    llvm::erase_if(Result.Hoistable, [](const HoistableHeader &Header) {
      return Header.Signature == 0;
    });
  }

private:
  OpenHeader &current() { return Stack.back(); }
  void markUnhoistable() { current().IsUnhoistable = true; }
  void addToSignature(Hash Fact) {
    current().Summary.Signature = combine(current().Summary.Signature, Fact);
  }
  StringRef textOf(SourceRange Range) const {
    return SM.getBufferData(SM.getFileID(Range.getBegin()))
        .slice(SM.getFileOffset(Range.getBegin()),
               SM.getFileOffset(Range.getEnd()));
  }
  bool isStandard(StringRef Path) const {
    return llvm::any_of(StandardDirectories, [&](StringRef Directory) {
      return isUnder(Path, Directory);
    });
  }

  /// Whether another file defined \p Macro. The standard headers count as one.
  bool isForeign(const MacroInfo &Macro) {
    const FileID Definer = SM.getFileID(Macro.getDefinitionLoc());
    if (current().From != Origin::Standard)
      return Definer != current().ID;
    const OptionalFileEntryRef File = SM.getFileEntryRefForID(Definer);
    return File && !isStandard(File->getName());
  }

  void noteTest(const IdentifierInfo &Macro);
  void noteCondition(SourceLocation Keyword);
  void enter(FileID File, SrcMgr::CharacteristicKind Kind);
  void leave();
  Hash definitionOf(StringRef Macro) const;

  Preprocessor &PP;
  const SourceManager &SM;
  DirectiveCache &Directives;
  const Strings &StandardDirectories;
  SystemHeaders &Result;

  SmallVector<OpenHeader, 32> Stack{1};
  std::string IncludedName;
  llvm::DenseSet<Hash> RepositoryMacros;
  llvm::DenseSet<const IdentifierInfo *> TestedWhileUndefined;
  llvm::DenseSet<const FileEntry *> Entered;
  llvm::DenseSet<const FileEntry *> Unhoistable;
};

} // namespace

void HoistableHeader::setSpelling(const Twine &Text) {
  static llvm::BumpPtrAllocator Memory;
  static llvm::UniqueStringSaver Interned(Memory);
  Spelling = Interned.save(Text);
}

void Finder::noteTest(const IdentifierInfo &Macro) {
  if (Macro.hasMacroDefinition() || current().From == Origin::Standard)
    return;
  if (current().From == Origin::Toolkit &&
      llvm::is_contained(current().Directives->definedMacros(),
                         Macro.getName()))
    return;
  TestedWhileUndefined.insert(&Macro);
}

/// No callback reports an undefined NAME in `#if NAME`, so read the text.
void Finder::noteCondition(SourceLocation Keyword) {
  if (current().From == Origin::Standard)
    return;
  const auto [File, Offset] = SM.getDecomposedLoc(Keyword);
  StringRef Rest = SM.getBufferData(File).substr(Offset);
  const auto InWord = [](char C) { return isAsciiIdentifierContinue(C); };
  while (!Rest.empty() && !isVerticalWhitespace(Rest.front())) {
    const StringRef Word = Rest.take_while(InWord);
    if (!Word.empty())
      noteTest(*PP.getIdentifierInfo(Word));
    Rest = Rest.consume_front("\\")
               ? Rest.ltrim()
               : Rest.drop_front(std::max<size_t>(Word.size(), 1));
  }
}

void Finder::enter(FileID ID, SrcMgr::CharacteristicKind Kind) {
  const Origin Includer = current().From;
  OpenHeader &Header = Stack.emplace_back();
  Header.ID = ID;
  Header.File = SM.getFileEntryRefForID(ID);
  Header.Directives = Header.File ? Directives.of(*Header.File) : nullptr;
  if (!Header.Directives)
    return;
  if (!SrcMgr::isSystem(Kind)) {
    Header.From = Origin::Repository;
    return;
  }
  const StringRef Path = SM.getFileManager().getCanonicalName(*Header.File);
  const bool IsStandard = isStandard(Header.File->getName());
  Header.From = IsStandard ? Origin::Standard : Origin::Toolkit;
  // Most of the standard library is comments and templates that wait to be
  // used; the toolkit's classes instantiate them.
  constexpr unsigned ToolkitWeight = 10;
  const bool IsFirstEntry = Entered.insert(*Header.File).second;
  const unsigned Size = IsFirstEntry ? Header.File->getSize() : 0;
  Header.Summary = {hashOf(Path), IsStandard ? Size : Size * ToolkitWeight};
  // Outside its directives, a standard header uses only reserved names.
  const StringRef Text = SM.getBufferData(ID);
  Header.IsUnhoistable =
      Unhoistable.contains(*Header.File) || !Header.Directives->list() ||
      llvm::any_of(RepositoryMacros, [&](Hash Macro) {
        return IsStandard ? Header.Directives->directivesMention(Macro)
                          : Header.Directives->mentions(Macro, Text);
      });

  const StringRef Name = IncludedName;
  const bool IsDirect = Includer != Origin::Standard;
  const bool IsPublic =
      !Name.empty() && !Name.contains('/') && !Name.starts_with("_");
  if ((IsStandard && !IsDirect && !IsPublic) || !IsFirstEntry)
    return;
  Header.Slot = Result.Hoistable.size();
  Result.Hoistable.emplace_back();
  if (!IsStandard && !Path.contains('"'))
    Header.Summary.setSpelling("\"" + Header.File->getName() + "\"");
  else if (IsStandard && !Name.empty() && (IsDirect || !Name.contains('.')))
    Header.Summary.setSpelling("<" + Name + ">");
}

Hash Finder::definitionOf(StringRef Macro) const {
  const MacroInfo *Definition = PP.getMacroInfo(PP.getIdentifierInfo(Macro));
  if (!Definition || Definition->isBuiltinMacro())
    return 0;
  const SourceLocation Last = Definition->getDefinitionEndLoc();
  const unsigned LastLength = Definition->tokens_empty()
                                  ? Macro.size()
                                  : Definition->tokens().back().getLength();
  return hashOf(textOf({Definition->getDefinitionLoc(),
                        Last.getLocWithOffset(static_cast<int>(LastLength))}));
}

void Finder::leave() {
  if (current().From == Origin::Toolkit) {
    for (const std::string &Macro : current().Directives->definedMacros())
      addToSignature(definitionOf(Macro));
    // Without a guard it would be read a second time after the precompiled one.
    if (!PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(
            *current().File) &&
        !current().Directives->guardOf(SM.getBufferData(current().ID)))
      current().Summary.Spelling = {};
  }
  const OpenHeader Header = Stack.pop_back_val();
  if (Header.From == Origin::Repository)
    markUnhoistable();
  if (!Header.isSystem())
    return;
  if (Header.IsUnhoistable) {
    Unhoistable.insert(*Header.File);
    Result.AllAreHoistable = false;
    markUnhoistable();
  } else if (Header.Slot) {
    Result.Hoistable[*Header.Slot] = Header.Summary;
  } else {
    current().Summary.Cost += Header.Summary.Cost;
  }
}

std::unique_ptr<PPCallbacks>
findHoistableHeaders(Preprocessor &PP, DirectiveCache &Directives,
                     const Strings &StandardDirectories,
                     SystemHeaders &Result) {
  return std::make_unique<Finder>(PP, Directives, StandardDirectories, Result);
}

} // namespace canntidy
