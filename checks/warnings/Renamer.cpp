#include "checks/warnings/Renamer.h"
#include "checks/analysis/Declarations.h"
#include "checks/analysis/References.h"
#include "checks/analysis/UnreadText.h"
#include "fixits/ToolComments.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::cann {

class Renamer::Collector : public ReferenceVisitor {
public:
  explicit Collector(Renamer &Owner) : Owner(Owner) {}

  bool visitReference(const Reference &Use) override {
    if (Use.Is == Reference::Qualified)
      Owner.MemberNames.insert(Owner.Unit.sources().getSpellingLoc(Use.Loc));
    else if (const IdentifierInfo *Word = Use.Name.getAsIdentifierInfo())
      Owner.Mentions[Word->getName()].push_back(
          {Use.Loc, Use.Target ? placeOf(*Use.Target) : SourceLocation()});
    return true;
  }
  bool VisitBinaryOperator(const BinaryOperator *E) override {
    if (E->getOpcode() == BO_Assign)
      noteAssignment(*E->getLHS(), *E->getRHS());
    return true;
  }
  bool VisitCXXOperatorCallExpr(const CXXOperatorCallExpr *E) override {
    if (E->getOperator() == OO_Equal)
      noteAssignment(*E->getArg(0), *E->getArg(1));
    return true;
  }

private:
  SourceLocation placeOf(const Decl &D) const {
    return Owner.Unit.sources().getSpellingLoc(D.getLocation());
  }
  void noteAssignment(const Expr &Target, const Expr &Value) {
    const auto *To = dyn_cast<DeclRefExpr>(Target.IgnoreParenImpCasts());
    const auto *From = dyn_cast<DeclRefExpr>(Value.IgnoreParenImpCasts());
    if (To && From && To->getDecl() == From->getDecl())
      Owner.SelfAssigned.insert(placeOf(*To->getDecl()));
  }

  Renamer &Owner;
};

Renamer::Renamer(const FunctionDecl &Function, const TranslationUnit &Unit)
    : Function(Function), Unit(Unit) {
  // An instantiation lacks the discarded branches of `if constexpr`.
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  const FunctionDecl &Written = Pattern ? *Pattern : Function;
  // A lambda's call operator does not start at the lambda's `[`.
  const Decl &Start = isLambdaCallOperator(&Written)
                          ? *cast<Decl>(Written.getParent())
                          : Written;
  Whole =
      Unit.writtenSpan(SourceRange(Start.getBeginLoc(), Written.getEndLoc()));
  Collector(*this).TraverseDecl(&Written);
}

/// The tokens \p Name in \p Span that do not follow `.`, `->` or `::`.
static SmallVector<const RawToken *> bareMentions(StringRef Name,
                                                  const FileSpan &Span,
                                                  const TranslationUnit &Unit) {
  return llvm::filter_to_vector(
      Unit.mentionsOf(Name, Span), [&](const RawToken *Tok) {
        const RawToken *Before = Unit.text(Span.File).codeBefore(*Tok);
        return !Before ||
               !Before->isOneOf(tok::period, tok::arrow, tok::coloncolon);
      });
}

/// Whether a local named \p Name would hide something outside \p Function.
static bool isDeclaredAround(const FunctionDecl &Function,
                             DeclarationName Name) {
  if (const NamedDecl *Member = findMember(Function, Name))
    return !Member->getAsFunction();
  for (const DeclContext *Scope = Function.getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (Scope->isLookupContext() && !Scope->isTransparentContext() &&
        llvm::any_of(Scope->lookup(Name), [](const NamedDecl *Found) {
          return canBeShadowed(*Found);
        }))
      return true;
  return false;
}

/// A parameter may not take the name of a template parameter, even an unused
/// one.
static bool isTemplateParameter(const FunctionDecl &Function, StringRef Name) {
  for (const DeclContext *Scope = &Function; Scope; Scope = Scope->getParent())
    if (const TemplateParameterList *Parameters =
            cast<Decl>(Scope)->getDescribedTemplateParams())
      for (const NamedDecl *Parameter : *Parameters)
        if (Parameter->getName() == Name)
          return true;
  return false;
}

/// Whether \p Name may be a macro in another build: with -std=gnu++17, or
/// through a C header that another library version includes.
static bool isMacroSomewhere(StringRef Name) {
  return llvm::none_of(Name, isLowercase) ||
         llvm::is_contained({"unix", "linux", "typeof", "errno", "stdin",
                             "stdout", "stderr", "complex"},
                            Name);
}

/// A name that an #if tests may come from a -D.
static bool isTestedByIf(StringRef Name, const TranslationUnit &Unit) {
  return llvm::any_of(Unit.ownFiles(), [&](FileID File) {
    const SourceText &Source = Unit.text(File);
    return llvm::any_of(Source.mentionsOf(Name), [&](const RawToken *Tok) {
      return Source.directiveOf(*Tok).contains("if");
    });
  });
}

bool Renamer::isFree(StringRef Name, const FileSpan &Scope) const {
  if (Name.empty() || isMacroSomewhere(Name) || isTestedByIf(Name, Unit))
    return false;
  const IdentifierInfo *Word = Unit.preprocessor().getIdentifierInfo(Name);
  return Word->getTokenID() == tok::identifier && !Word->hadMacroDefinition() &&
         !Word->isFutureCompatKeyword() && !Mentions.contains(Name) &&
         llvm::all_of(bareMentions(Name, *Whole, Unit),
                      [&](const RawToken *Tok) {
                        return MemberNames.contains(
                            Unit.text(Whole->File).location(Tok->Begin));
                      }) &&
         !isDeclaredAround(Function, Word) &&
         !isTemplateParameter(Function, Name) &&
         UnreadText::of(Unit).partsDeclaring(Name).empty() &&
         llvm::none_of(Given.lookup(Name), [&](const FileSpan &Other) {
           return Other.overlaps(Scope);
         });
}

std::string Renamer::freeName(StringRef Old, StringRef Suffix,
                              const FileSpan &Scope) {
  const StringRef Stem = Old.rtrim('_');
  // A header's includer may have a macro of the plain name, such as st_mtime.
  const bool MayBeMacro = Unit.isShared(Scope.File) &&
                          llvm::none_of(Stem, isUppercase) &&
                          Unit.text(Scope.File).mentionsOf(Stem).empty();
  // A base that depends on a template parameter may have such a member.
  const auto *Class = dyn_cast<CXXRecordDecl>(Function.getDeclContext());
  const bool MayBeInherited = Class && Class->hasAnyDependentBases();
  // Another standard's headers may bring in one of the C library's variables.
  const bool MayBeGlobal =
      llvm::is_contained({"daylight", "environ", "optarg", "opterr", "optind",
                          "optopt", "signgam", "timezone", "tzname"},
                         Stem);
  std::string Name =
      MayBeMacro || MayBeInherited || MayBeGlobal ? "" : Stem.str();
  for (unsigned Attempt = 1; !isFree(Name, Scope); ++Attempt)
    Name = (Stem + Suffix + (Attempt > 1 ? Twine(Attempt) : Twine())).str();
  Given[Name].push_back(Scope);
  return Name;
}

/// Renames the `rows` of `@param[in] rows` and `\p rows` above \p Declaration.
void Renamer::renameInComments(const FunctionDecl &Declaration, StringRef Old,
                               StringRef New,
                               std::vector<FileEdit> &Edits) const {
  const Decl *Template = Declaration.getDescribedFunctionTemplate();
  const FileSpan Span =
      Unit.expandedSpan((Template ? Template : &Declaration)->getSourceRange());
  const SourceText &Source = Unit.text(Span.File);
  const RawToken &First =
      Source.tokensIn(Source.lines().at(Span.Begin).Begin, Span.End).front();
  const llvm::Regex Command(
      ("[@\\](param *(\\[[a-z, ]*\\])? *([[:alnum:]_]+, *)*|p +|a +)(" + Old +
       ")([^[:alnum:]_]|$)")
          .str());
  SmallVector<StringRef> Parts;
  for (const RawToken &Comment : Source.commentsAbove(First))
    for (StringRef Rest = Source.spelling(Comment);
         Command.match(Rest, &Parts);) {
      const unsigned Begin = Parts[4].begin() - Source.text().begin();
      Edits.push_back(replace(
          FileSpan{Span.File, Begin, Begin + static_cast<unsigned>(Old.size())},
          New));
      Rest = Rest.drop_front(Parts[4].end() - Rest.begin());
    }
}

/// Renames a parameter in the prototypes in \p File, and in Doxygen comments.
void Renamer::renameInPrototypes(const NamedDecl &Local, StringRef Name,
                                 FileID File,
                                 std::vector<FileEdit> &Edits) const {
  const auto *Parameter = dyn_cast<ParmVarDecl>(&Local);
  if (!Parameter || Parameter->getDeclContext() != &Function ||
      Function.isTemplateInstantiation())
    return;
  renameInComments(Function, Local.getName(), Name, Edits);
  for (const FunctionDecl *Other : Function.redecls()) {
    const ParmVarDecl &Twin =
        *Other->getParamDecl(Parameter->getFunctionScopeIndex());
    const std::optional<FileSpan> Prototype =
        Unit.writtenSpan(Other->getSourceRange());
    if (Other != &Function && Twin.getName() == Local.getName() &&
        Twin.getLocation().isFileID() && Prototype && Prototype->File == File &&
        bareMentions(Local.getName(), *Prototype, Unit).size() == 1 &&
        bareMentions(Name, *Prototype, Unit).empty()) {
      Edits.push_back(replace(Unit.writtenSpan(Twin.getLocation()), Name));
      renameInComments(*Other, Local.getName(), Name, Edits);
    }
  }
}

/// The `rows` of each `/*rows=*/`.
static llvm::DenseSet<StringRef> argumentComments(const SourceText &Source) {
  llvm::DenseSet<StringRef> Names;
  for (const RawToken &Tok : Source.tokens())
    if (Tok.is(tok::comment))
      Names.insert(fixits::argumentNamedBy(Source.spelling(Tok)));
  return Names;
}

/// From the name in its declaration to the end of its scope.
FileSpan Renamer::scopeOf(const LocalName &Local) const {
  const SourceManager &SM = Unit.sources();
  const SourceLocation End = SM.getExpansionRange(Local.ScopeEnd).getEnd();
  return {Whole->File, Unit.placeOf(Local.Declaration->getLocation()).second,
          SM.getFileOffset(End) + 1};
}

Fix Renamer::rename(const LocalName &Local, StringRef Suffix) {
  const SourceManager &SM = Unit.sources();
  const StringRef Old = Local.Declaration->getName();
  const SourceLocation Declared =
      SM.getSpellingLoc(Local.Declaration->getLocation());
  // Renaming both sides of `x = x` would silence the warning and keep the bug.
  if (!Whole || isa<TypedefNameDecl>(Local.Declaration) || Old == "_" ||
      SelfAssigned.contains(Declared))
    return {};

  llvm::DenseSet<SourceLocation> Uses;
  llvm::DenseSet<SourceLocation> Namesakes = MemberNames;
  for (const auto &[Loc, Meaning] : Mentions.lookup(Old)) {
    const SourceLocation Spelled = SM.getSpellingLoc(Loc);
    (Meaning == Declared ? Uses : Namesakes).insert(Spelled);
    // A macro's body cannot be edited.
    if (Meaning == Declared && (!Unit.isWrittenInPlace(Loc) ||
                                !Whole->contains(SM.getDecomposedLoc(Spelled))))
      return {};
  }
  if (!Uses.contains(Declared))
    return {};

  const FileSpan Scope = scopeOf(Local);
  const std::string New = freeName(Old, Suffix, Scope);
  const SourceText &Source = Unit.text(Scope.File);
  Fix Mend = plainFix({}, {.AllUses = {{Local.Declaration, Scope},
                                       {Local.Declaration, Scope, New}}});
  for (const RawToken *Tok : bareMentions(Old, Scope, Unit)) {
    const SourceLocation Loc = Source.location(Tok->Begin);
    if (Namesakes.contains(Loc) && !Uses.contains(Loc))
      continue;
    // One token has both meanings in a `SET(x)` that makes `this->x = x`.
    if (Namesakes.contains(Loc))
      return {};
    Uses.erase(Loc);
    Mend.Edits.push_back(
        replace(FileSpan{Scope.File, Tok->Begin, Tok->End}, New));
  }
  if (!Uses.empty())
    return {};
  if (Unit.cached(&Source, [&] { return argumentComments(Source); })
          .contains(Old))
    Mend.Caveat = "rename it, and the comments that name it in calls";
  // `#pragma omp declare simd` names parameters from above their function.
  for (const RawToken *Omp : Source.mentionsOf("omp"))
    if (Omp->InDirective &&
        llvm::any_of(Source.directiveWith(*Omp), [&](const RawToken &Tok) {
          return Source.spelling(Tok) == Old;
        }))
      Mend.Caveat = "rename it, and in the OpenMP pragmas that name it";
  renameInPrototypes(*Local.Declaration, New, Scope.File, Mend.Edits);
  // In a comment, the old name would now mean what it used to hide.
  const RawToken &Head =
      *Source.tokensIn(Source.lines().at(Whole->Begin).Begin, Whole->End)
           .begin();
  for (const RawToken &Tok :
       Source.tokensIn(Source.commentsAbove(Head).begin()->Begin, Scope.End))
    if (Tok.is(tok::comment) &&
        timesNamed(Old, Source.spelling(Tok)) >
            llvm::count_if(Mend.Edits, [&](const FileEdit &Each) {
              return Tok.Begin <= Each.Change.Begin &&
                     Each.Change.End <= Tok.End;
            }))
      Mend.Caveat = "rename it, and in the comments that name it";
  return Mend;
}

} // namespace clang::tidy::cann
