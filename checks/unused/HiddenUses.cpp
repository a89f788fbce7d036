#include "checks/unused/HiddenUses.h"
#include "checks/support/UnparsedText.h"
#include "clang/AST/DeclCXX.h"

namespace clang::tidy::cann {

static StringRef wordFor(const Name &Candidate) {
  const NamedDecl &D = *Candidate.Declaration;
  return D.getIdentifier() ? D.getName() : "";
}

/// Only a method follows `.` or `->`, and no local follows `::`.
static bool canBeWrittenAs(const Name &Candidate, const RawToken &Tok,
                           const SourceText &Source) {
  if (Source.followsMemberAccess(Tok))
    return isa<CXXMethodDecl>(Candidate.Declaration);
  return !Candidate.Scope || !Source.codeBefore(Tok)->is(tok::coloncolon);
}

bool HiddenUses::isResolved(SourceLocation Loc) {
  if (Resolved.empty()) {
    Resolved.reserve(Found.Resolved.size());
    for (const SourceLocation Each : Found.Resolved)
      Resolved.insert(SM.getSpellingLoc(Each));
  }
  return Resolved.contains(Loc);
}

/// Whether \p Span has an #include for which \p IsWanted holds.
static bool hasInclude(const FileSpan &Span, const TranslationUnit &Unit,
                       llvm::function_ref<bool(const FileSpan &)> IsWanted) {
  return llvm::any_of(
      Unit.mentionsOf("include", Span), [&](const RawToken *Tok) {
        return Unit.text(Span.File).directiveOf(*Tok) == "include" &&
               IsWanted({Span.File, Tok->Begin, Tok->End});
      });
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

/// \p Tok is spelled like \p Candidate.
bool HiddenUses::isUnexplained(const RawToken &Tok, const Name &Candidate) {
  const SourceLocation Declared =
      SM.getFileLoc(Candidate.Declaration->getLocation());
  const SourceText &Source = Unit.text(SM.getFileID(Declared));
  const SourceLocation Loc = Source.location(Tok.Begin);
  if (!isResolved(Loc))
    return canBeWrittenAs(Candidate, Tok, Source);
  // A namesake under an #if hides the candidate in this configuration only.
  return Found.Declarations.contains(Loc) &&
         Unit.isMoreConditional(SM.getDecomposedLoc(Loc),
                                SM.getDecomposedLoc(Declared));
}

bool HiddenUses::inOtherConfiguration(const Name &Candidate) {
  const StringRef Word = wordFor(Candidate);
  if (Word.empty())
    return false;
  const FileSpan Reach = reachOf(Candidate);
  // An #include among the statements may bring in any of them.
  if (Candidate.Scope &&
      hasInclude(Reach, Unit, [](const FileSpan &) { return true; }))
    return true;
  return llvm::any_of(Unit.mentionsOf(Word, Reach),
                      [&](const RawToken *Tok) {
                        return isUnexplained(*Tok, Candidate);
                      }) ||
         llvm::any_of(UnparsedText::of(Unit).macrosLeadingTo(Word),
                      [&](StringRef Macro) {
                        return Macro != Word &&
                               !Unit.mentionsOf(Macro, Reach).empty();
                      });
}

bool HiddenUses::inIncludedFile(const Name &Candidate) const {
  const NamedDecl &D = *Candidate.Declaration;
  const auto MayUse = [&](SourceLocation Mention) {
    return llvm::none_of(D.redecls(),
                         [&](const Decl *Other) {
                           return SM.getFileLoc(Other->getLocation()) ==
                                  Mention;
                         }) &&
           (Candidate.Kind == NameKind::Function ||
            SM.isBeforeInTranslationUnit(D.getLocation(), Mention));
  };
  for (const FileID File : Unit.ownFiles().drop_front())
    for (const RawToken *Tok : Unit.text(File).mentionsOf(wordFor(Candidate)))
      if (MayUse(Unit.text(File).location(Tok->Begin)))
        return true;
  return false;
}

bool HiddenUses::mayComeFromElsewhere(const Name &Candidate) const {
  const FileSpan Reach = reachOf(Candidate);
  if (!Candidate.Scope)
    return Candidate.Kind == NameKind::Variable &&
           hasInclude(Reach, Unit, [&](const FileSpan &Include) {
             return !Unit.inactiveIn(Include).empty();
           });
  return Unit.isShared(Reach.File) &&
         llvm::any_of(Unit.macroUsesAt(Reach), [&](const MacroUse *Macro) {
           const FileID Home =
               SM.getFileID(Macro->Definition->getDefinitionLoc());
           return Unit.isOwn(Home) && !Unit.reaches(Reach.File, Home);
         });
}

} // namespace clang::tidy::cann
