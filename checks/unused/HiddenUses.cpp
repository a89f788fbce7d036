#include "checks/unused/HiddenUses.h"
#include "clang/AST/DeclCXX.h"

namespace clang::tidy::cann {

static StringRef wordFor(const Name &Candidate) {
  const NamedDecl &D = *Candidate.Declaration;
  return D.getIdentifier() ? D.getName() : "";
}

static bool isMemberAccess(const RawToken &Tok, const SourceText &Source) {
  const RawToken *Before = Source.codeBefore(Tok);
  return Before && Before->isOneOf(tok::period, tok::arrow);
}

/// Only a method follows `.` or `->`, and no local follows `::`.
static bool canBeWrittenAs(const Name &Candidate, const RawToken &Tok,
                           const SourceText &Source) {
  if (isMemberAccess(Tok, Source))
    return isa<CXXMethodDecl>(Candidate.Declaration);
  return !Candidate.Scope || !Source.codeBefore(Tok)->is(tok::coloncolon);
}

void HiddenUses::indexFile(FileID File) {
  const SourceText &Source = Unit.text(File);
  const bool IsIncluded = File != SM.getMainFileID();
  const RawToken *Macro = nullptr;
  SmallVector<StringRef> Parameters;
  bool InParameters = false;
  for (const RawToken &Tok : Source.tokens()) {
    if (Tok.StartsDirective || !Tok.InDirective)
      Macro = nullptr;
    if (Tok.StartsDirective && Source.directiveOf(Tok) == "define") {
      Macro = Source.codeAfter(*Source.codeAfter(Tok));
      Parameters.clear();
    }
    if (Macro && &Tok == Macro + 1)
      InParameters = Tok.is(tok::l_paren) && Tok.Begin == Macro->End;
    InParameters &= !Tok.is(tok::r_paren);
    if (!Tok.is(tok::raw_identifier))
      continue;

    const StringRef Word = Source.spelling(Tok);
    if (const auto Mentions = IncludedMentions.find(Word);
        IsIncluded && Mentions != IncludedMentions.end())
      Mentions->second.push_back(Source.location(Tok.Begin));
    if (!Macro || &Tok <= Macro)
      continue;
    if (InParameters)
      Parameters.push_back(Word);
    else if (!llvm::is_contained(Parameters, Word) &&
             !isMemberAccess(Tok, Source))
      MacrosByWord[Word].push_back(Source.spelling(*Macro));
  }
}

void HiddenUses::index() {
  if (std::exchange(IsIndexed, true))
    return;
  Resolved.reserve(Found.Resolved.size());
  for (const SourceLocation Loc : Found.Resolved)
    Resolved.insert(SM.getSpellingLoc(Loc));
  for (const Name &Candidate : Found.Names)
    if (Candidate.isAtFileScope() && !Candidate.IsExempt)
      IncludedMentions.try_emplace(wordFor(Candidate));
  for (const FileID File : Unit.ownFiles())
    indexFile(File);
}

/// From the declaration to the end of its scope.
FileSpan HiddenUses::reachOf(const Name &Candidate) const {
  const auto [File, Begin] =
      SM.getDecomposedLoc(SM.getFileLoc(Candidate.Declaration->getLocation()));
  const auto Size = static_cast<unsigned>(SM.getBufferData(File).size());
  // A template may call a function that is declared after it.
  if (!Candidate.Scope)
    return {File, Candidate.Kind == NameKind::Function ? 0 : Begin, Size};
  const auto [EndFile, End] =
      SM.getDecomposedLoc(SM.getFileLoc(Candidate.Scope->getRBracLoc()));
  return {File, Begin, EndFile == File ? End : Size};
}

/// Directly or through other macros.
llvm::DenseSet<StringRef> HiddenUses::macrosThatName(StringRef Word) {
  llvm::DenseSet<StringRef> Macros;
  SmallVector<StringRef> Pending{Word};
  while (!Pending.empty())
    for (const StringRef Macro : MacrosByWord.lookup(Pending.pop_back_val()))
      if (Macros.insert(Macro).second)
        Pending.push_back(Macro);
  return Macros;
}

/// \p Tok is spelled like \p Candidate.
bool HiddenUses::isUnexplained(const RawToken &Tok, const Name &Candidate) {
  const SourceLocation Declared =
      SM.getFileLoc(Candidate.Declaration->getLocation());
  const SourceText &Source = Unit.text(SM.getFileID(Declared));
  const SourceLocation Loc = Source.location(Tok.Begin);
  if (!Resolved.contains(Loc))
    return canBeWrittenAs(Candidate, Tok, Source);
  // A namesake under an #if hides the candidate in this configuration only.
  return Found.Declarations.contains(Loc) &&
         llvm::any_of(Unit.conditionals(), [&](const FileSpan &Conditional) {
           return Conditional.contains(SM.getDecomposedLoc(Loc)) &&
                  !Conditional.contains(SM.getDecomposedLoc(Declared));
         });
}

bool HiddenUses::inOtherConfiguration(const Name &Candidate) {
  const StringRef Word = wordFor(Candidate);
  if (Word.empty())
    return false;
  index();
  const FileSpan Reach = reachOf(Candidate);
  const SourceText &Source = Unit.text(Reach.File);
  const llvm::DenseSet<StringRef> Macros = macrosThatName(Word);
  return llvm::any_of(Unit.tokensOf(Reach), [&](const RawToken &Tok) {
    // An #include among the statements may bring in any of them.
    if (Tok.StartsDirective)
      return Candidate.Scope && Source.directiveOf(Tok) == "include";
    const StringRef Spelling = Source.spelling(Tok);
    return Spelling == Word ? isUnexplained(Tok, Candidate)
                            : !Macros.empty() && Macros.contains(Spelling);
  });
}

bool HiddenUses::inIncludedFile(const Name &Candidate) {
  index();
  const NamedDecl &D = *Candidate.Declaration;
  const auto Declares = [&](SourceLocation Mention) {
    return llvm::any_of(D.redecls(), [&](const Decl *Redeclaration) {
      return SM.getFileLoc(Redeclaration->getLocation()) == Mention;
    });
  };
  return llvm::any_of(
      IncludedMentions.lookup(wordFor(Candidate)), [&](SourceLocation Mention) {
        return !Declares(Mention) &&
               (Candidate.Kind == NameKind::Function ||
                SM.isBeforeInTranslationUnit(D.getLocation(), Mention));
      });
}

bool HiddenUses::mayComeFromElsewhere(const Name &Candidate) const {
  const FileSpan Reach = reachOf(Candidate);
  if (!Candidate.Scope)
    return llvm::any_of(
        Unit.inactiveBranches(), [&](const InactiveBranch &Branch) {
          return Candidate.Kind == NameKind::Variable &&
                 Reach.overlaps(Branch.Skipped) &&
                 llvm::any_of(Unit.tokensOf(Branch.Skipped),
                              [&](const RawToken &Tok) {
                                return Tok.StartsDirective &&
                                       Unit.text(Reach.File).directiveOf(Tok) ==
                                           "include";
                              });
        });
  return Unit.isShared(Reach.File) &&
         llvm::any_of(Unit.macroUsesAt(Reach), [&](const MacroUse *Macro) {
           const FileID Home =
               SM.getFileID(Macro->Definition->getDefinitionLoc());
           return Unit.isOwn(Home) && !Unit.reaches(Reach.File, Home);
         });
}

} // namespace clang::tidy::cann
