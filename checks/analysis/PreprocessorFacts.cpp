#include "checks/analysis/PreprocessorFacts.h"
#include "checks/analysis/MacroParameters.h"
#include "clang/Lex/MacroArgs.h"

namespace clang::tidy::cann {

namespace {

class Recorder : public PPCallbacks {
public:
  Recorder(const SourceManager &SM, std::shared_ptr<LoadedFacts> Facts)
      : SM(SM), Facts(std::move(Facts)) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::EnterFile && !SrcMgr::isSystem(Kind))
      if (const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File))
        Facts->add(File, {Entry->getName().str()});
  }

  void FileChanged(SourceLocation Loc, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind, FileID) override {
    if (Reason == SystemHeaderPragma)
      if (FileFacts *File = Facts->find(SM.getFileID(Loc)))
        File->HasSystemHeaderPragma = true;
  }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool,
                          CharSourceRange Name, OptionalFileEntryRef Found,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    const auto [File, Offset] = SM.getDecomposedLoc(Hash);
    if (Found && Facts->find(File))
      Facts->Includes.push_back(
          {Facts->Indexes.at(File), Offset,
           Name.getBegin().isFileID()
               ? locate(Name.getBegin(), Name.getEnd()).second
               : ByteRange(),
           Found->getName().str()});
  }

  void Endif(SourceLocation End, SourceLocation If) override {
    if (const auto [File, Bytes] = locate(If, End); File)
      File->Branches.push_back({Bytes, /*IsSkipped=*/false});
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation End) override {
    if (const auto [File, Bytes] = locate(Range.getBegin(), End); File)
      File->Branches.push_back({Bytes, /*IsSkipped=*/true});
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange Range, const MacroArgs *Args) override {
    if (!Facts->find(SM.getFileID(SM.getExpansionLoc(Name.getLocation()))))
      return;
    const MacroInfo &Macro = *Definition.getMacroInfo();
    const SourceLocation Begin = SM.getSpellingLoc(Range.getBegin());
    if (Begin == SM.getFileLoc(Range.getBegin()))
      if (const auto [File, Bytes] =
              locate(Begin, SM.getFileLoc(Range.getEnd()));
          File && Bytes.first <= Bytes.second)
        File->Expansions.try_emplace(
            Bytes.first, Name.getIdentifierInfo()->getName().str(),
            Bytes.second + (Macro.isFunctionLike() ? 1 : Name.getLength()));
    if (!Args)
      return;
    const auto [Uses, IsNew] = Parameters.try_emplace(&Macro);
    if (IsNew)
      Uses->second = parameterUses(Macro);
    for (const auto [Index, Use] : llvm::enumerate(Uses->second))
      if (Use.IsQuoted)
        recordQuoted(Args->getUnexpArgument(Index));
  }

private:
  /// The file is null unless both ends are in one file of the repository.
  std::pair<FileFacts *, ByteRange> locate(SourceLocation Begin,
                                           SourceLocation End) const {
    const auto [File, From] = SM.getDecomposedLoc(Begin);
    const auto [EndFile, To] = SM.getDecomposedLoc(End);
    return {File == EndFile ? Facts->find(File) : nullptr, {From, To}};
  }

  void recordQuoted(const Token *First) {
    const Token *Tok = First;
    for (; Tok->isNot(tok::eof); ++Tok)
      if (const auto [ID, Offset] =
              SM.getDecomposedLoc(SM.getFileLoc(Tok->getLocation()));
          FileFacts *File = Facts->find(ID))
        File->QuotedTokens.try_emplace(Offset, Tok->getLength());
    if (Tok == First)
      return;
    const Token &Last = *(Tok - 1);
    if (const auto [File, Bytes] = locate(SM.getFileLoc(First->getLocation()),
                                          SM.getFileLoc(Last.getLocation()));
        File)
      File->QuotedArguments.emplace_back(std::min(Bytes.first, Bytes.second),
                                         std::max(Bytes.first, Bytes.second) +
                                             Last.getLength());
  }

  const SourceManager &SM;
  std::shared_ptr<LoadedFacts> Facts;
  llvm::DenseMap<const MacroInfo *, SmallVector<ParameterUse>> Parameters;
};

} // namespace

void recordFacts(Preprocessor &PP, std::shared_ptr<LoadedFacts> Facts) {
  PP.addPPCallbacks(
      std::make_unique<Recorder>(PP.getSourceManager(), std::move(Facts)));
}

} // namespace clang::tidy::cann
