#include "checks/analysis/Mentions.h"
#include "checks/analysis/FixedText.h"
#include "checks/analysis/References.h"

namespace clang::tidy::cann {

namespace {

/// Where the parser resolved a name in the repository's code to a declaration.
class ResolvedNames : ReferenceVisitor {
public:
  ResolvedNames(const ASTContext &Context, const TranslationUnit &Unit)
      : SM(Unit.sources()) {
    traverseOwnCode(Context, Unit);
  }

  llvm::DenseSet<SourceLocation> All;
  /// The names that are being declared, except parameters and fields.
  llvm::DenseSet<SourceLocation> Declarations;

private:
  bool visitReference(const Reference &Use) override {
    if (Use.Loc.isInvalid() || (!Use.Target && Use.Is == Reference::Qualified))
      return true;
    All.insert(SM.getSpellingLoc(Use.Loc));
    if (Use.Is == Reference::Declaration &&
        !isa<FieldDecl, ParmVarDecl>(Use.Target))
      Declarations.insert(Use.Loc);
    return true;
  }

  const SourceManager &SM;
};

/// The string literals that may name a symbol, as in `asm("call f")`.
struct CodeStrings : std::vector<StringRef> {
  explicit CodeStrings(const TranslationUnit &Unit) {
    for (const FileID File : Unit.ownFiles())
      for (const StringRef Keyword : {"_Pragma", "asm", "__asm", "__asm__",
                                      "alias", "__alias__", "ifunc", "weakref"})
        for (const RawToken *Tok : Unit.text(File).mentionsOf(Keyword))
          addAfter(*Tok, Unit.text(File));
  }
  void addAfter(const RawToken &Keyword, const SourceText &Source) {
    const RawToken *Tok = Source.codeAfter(Keyword);
    if (Tok && Source.spelling(*Tok).contains("volatile"))
      Tok = Source.codeAfter(*Tok);
    if (Tok && Tok->is(tok::l_paren))
      while ((Tok = Source.codeAfter(*Tok)) && tok::isStringLiteral(Tok->Kind))
        push_back(Source.spelling(*Tok));
  }
};

} // namespace

unsigned timesNamed(StringRef Name, StringRef Text) {
  const auto IsInWord = [&](size_t At) {
    return At < Text.size() && isAsciiIdentifierContinue(Text[At]);
  };
  unsigned Count = 0;
  for (size_t At = Text.find(Name); At != StringRef::npos;
       At = Text.find(Name, At + 1))
    Count += (At == 0 || !IsInWord(At - 1)) && !IsInWord(At + Name.size());
  return Count;
}

bool isNamedInString(StringRef Name, const TranslationUnit &Unit) {
  const std::string Mangled = std::to_string(Name.size()) + Name.str();
  return !Name.empty() &&
         llvm::any_of(Unit.shared<CodeStrings>(Unit), [&](StringRef Text) {
           return Text.contains(Mangled) || timesNamed(Name, Text) > 0;
         });
}

static bool isLocal(const NamedDecl &D) {
  return D.getDeclContext()->isFunctionOrMethod();
}

/// Whether \p Tok, spelled like the subject, may be a use that the AST lacks.
static bool isUnread(const RawToken &Tok, const NameInScope &Subject,
                     const TranslationUnit &Unit) {
  const NamedDecl &D = *Subject.Declaration;
  const SourceManager &SM = Unit.sources();
  const SourceText &Source = Unit.text(Subject.Scope.File);
  const SourceLocation Loc = Source.location(Tok.Begin);
  const SourceLocation Declared = SM.getFileLoc(D.getLocation());
  // Only a method or a type follows `.` or `->`, and no local follows `::`.
  if (Loc == Declared ||
      (Source.followsMemberAccess(Tok) && !isa<CXXMethodDecl, TypeDecl>(D)) ||
      (isLocal(D) && Source.codeBefore(Tok)->is(tok::coloncolon)))
    return false;
  const auto &Resolved = Unit.shared<ResolvedNames>(D.getASTContext(), Unit);
  // A declaration of the same name under an #if hides it in this build only.
  return !Resolved.All.contains(Loc) ||
         (Resolved.Declarations.contains(Loc) &&
          Unit.isMoreConditional(SM.getDecomposedLoc(Loc),
                                 SM.getDecomposedLoc(Declared)));
}

bool hasUnreadMention(const NameInScope &Subject, const TranslationUnit &Unit) {
  const auto &[Declaration, Scope, Name] = Subject;
  if (Name.empty())
    return false;
  // An #include inside the function may bring in a use of any local.
  return (isLocal(*Declaration) && hasInclude(Scope, Unit)) ||
         isNamedInString(Name, Unit) ||
         llvm::any_of(Unit.mentionsOf(Name, Scope),
                      [&](const RawToken *Tok) {
                        return isUnread(*Tok, Subject, Unit);
                      }) ||
         llvm::any_of(UnreadText::of(Unit).macrosLeadingTo(Name),
                      [&](StringRef Macro) {
                        return !Unit.mentionsOf(Macro, Scope).empty();
                      });
}

/// Whether a macro in \p Scope may paste (`##`) a name that this parse did not
/// see: the macro has an unread definition, was not expanded here, or involves
/// a macro whose value varies between builds.
static bool mayPasteName(const FileSpan &Scope, const FixedText &Text,
                         const TranslationUnit &Unit) {
  const UnreadText::MacroSets &Pasting = UnreadText::of(Unit).pasting();
  const auto IsVaryingWord = [&](const FixedText::Macro &Used) {
    const ArrayRef<Token> Value = Used.Definition->tokens();
    return Used.Definition->isObjectLike() && Value.size() == 1 &&
           !tok::isStringLiteral(Value[0].getKind()) && !Text.isFixed(Used);
  };
  return llvm::any_of(Pasting.Anywhere, [&](StringRef Macro) {
    return llvm::any_of(
        Unit.mentionsOf(Macro, Scope), [&](const RawToken *Tok) {
          const auto Uses =
              Unit.macroUsesAt({Scope.File, Tok->Begin, Tok->End});
          return !Tok->InDirective &&
                 (Pasting.Unread.contains(Macro) || Uses.empty() ||
                  Uses.back()->Span.Begin != Tok->Begin ||
                  llvm::any_of(
                      Text.withInner(Unit.macroUsesAt(Uses.back()->Span)),
                      IsVaryingWord));
        });
  });
}

/// Whether a macro in \p Scope may expand to any name in another build.
static bool mayGainName(FileSpan Scope, const TranslationUnit &Unit) {
  const FixedText Text(Unit.text(Scope.File).location(Scope.Begin), Unit);
  // Maps the end of a scope to the earliest start known to gain no name.
  // Scopes nest, so a file's constants would otherwise take quadratic time.
  struct PlainSince : llvm::DenseMap<FileIDAndOffset, unsigned> {};
  unsigned &Since = Unit.shared<PlainSince>()
                        .try_emplace({Scope.File, Scope.End}, Scope.End)
                        .first->second;
  if (Since <= Scope.Begin)
    return false;
  if (mayPasteName(Scope, Text, Unit) ||
      llvm::any_of(Text.withInner(Unit.macroUsesAt(Scope)),
                   [&](const FixedText::Macro &Used) {
                     return Text.mayHaveUnknownBody(Used);
                   }))
    return true;
  Since = Scope.Begin;
  return false;
}

bool mayHaveUnseenUse(const NameInScope &Subject, const TranslationUnit &Unit) {
  const UnreadText &Unread = UnreadText::of(Unit);
  if (!isLocal(*Subject.Declaration) &&
      (Unread.mentions(Subject.Name) || Unread.lacksHeader()))
    return true;
  return Unread.definesMacro(Subject.Name) || hasUnreadMention(Subject, Unit) ||
         mayGainName(Subject.Scope, Unit);
}

bool isUsedInEveryBuild(SourceLocation Loc, SourceLocation Declared,
                        const TranslationUnit &Unit) {
  const FixedText Text(Declared, Unit);
  const auto [File, Offset] = Unit.placeOf(Loc);
  return Text.isPresent(Loc) &&
         llvm::all_of(
             Text.withInner(Unit.macroUsesAt({File, Offset, Offset + 1})),
             [&](const FixedText::Macro &Used) {
               return Text.isFixed(Used) && !Used.Name->isStr("assert");
             });
}

bool isCommentedWith(SourceLocation Loc, StringRef Word,
                     const TranslationUnit &Unit) {
  const auto [File, Offset] =
      Unit.sources().getDecomposedLoc(Unit.sources().getFileLoc(Loc));
  if (!Unit.isOwn(File))
    return false;
  const SourceText &Source = Unit.text(File);
  const unsigned Line = Source.lines().indexOf(Offset);
  // Cached, as a long line may be asked about many times.
  struct Answers
      : llvm::DenseMap<std::tuple<FileID, unsigned, StringRef>, bool> {};
  const auto [Known, IsNew] =
      Unit.shared<Answers>().try_emplace({File, Line, Word});
  const ArrayRef<RawToken> Own = Source.tokensOnLine(Line);
  if (IsNew && !Own.empty())
    Known->second =
        std::any_of(Source.commentsAbove(Own.front()).begin(), Own.end(),
                    [&](const RawToken &Tok) {
                      return Tok.is(tok::comment) &&
                             timesNamed(Word, Source.spelling(Tok)) > 0;
                    });
  return Known->second;
}

} // namespace clang::tidy::cann
