#include "checks/analysis/OtherBuilds.h"
#include "checks/analysis/Encoding.h"
#include "checks/analysis/Meaning.h"

namespace clang::tidy::cann {

constexpr const char *SuitsEveryBranch =
    "it suits every branch of the #if that it depends on";

static std::string doubtOf(const MeaningWalker &Stopped) {
  const StringRef What = Stopped.culprit();
  if (What.empty())
    return "the types are the same in every build and instantiation";
  return What == "#if" ? SuitsEveryBranch
                       : ("'" + What + "' is the same in every build").str();
}

static std::string doubtAbout(const Stmt &Code, const TranslationUnit &Unit) {
  // Cached, as each parameter of a function has the whole body for a premise.
  return Unit.cached(&Code, [&] {
    MeaningWalker Walker(Code.getBeginLoc(), Unit);
    return Walker.isStable(Code) ? std::string() : doubtOf(Walker);
  });
}

/// Plain `char` and `wchar_t` are signed on x86_64 and unsigned on aarch64.
static bool hasSignOfMachine(const Stmt *Code) {
  const auto *Value = dyn_cast_or_null<Expr>(Code);
  if (!Value || !Value->getType()->isIntegerType())
    return false;
  const QualType Type = Value->getType();
  return Type->isSpecificBuiltinType(BuiltinType::Char_S) ||
         Type->isSpecificBuiltinType(BuiltinType::Char_U) ||
         Type->isWideCharType() ||
         (isa<ImplicitCastExpr, ParenExpr>(Value) &&
          hasSignOfMachine(*Value->child_begin()));
}

std::string doubtAbout(const Premises &Assumed, SourceLocation Use,
                       const TranslationUnit &Unit) {
  if (Assumed.NeedsCxx17 && !Unit.preprocessor().getLangOpts().CPlusPlus17)
    return "this file is only ever compiled as C++17 or later";
  if (llvm::any_of(Assumed.Signs, hasSignOfMachine))
    return "it suits both a signed and an unsigned 'char'";
  for (const Stmt *Code : Assumed.Code)
    if (std::string Doubt = doubtAbout(*Code, Unit); !Doubt.empty())
      return Doubt;

  MeaningWalker Walker(Use, Unit);
  if (!llvm::all_of(Assumed.Declarations,
                    [&](const NamedDecl *D) { return Walker.isStable(*D); }) ||
      !llvm::all_of(Assumed.Types,
                    [&](QualType Type) { return Walker.isStable(Type); }) ||
      !llvm::all_of(
          Assumed.Text,
          [&](const FileSpan &Span) { return Walker.isStableText(Span); }) ||
      !llvm::all_of(
          Assumed.Members,
          [&](QualType Type) { return Walker.hasStableMembers(Type); }) ||
      !llvm::all_of(Assumed.Internal, [&](const NamedDecl *D) {
        return Walker.hasStableLinkage(*D);
      }))
    return doubtOf(Walker);

  for (const NameInScope &Subject : Assumed.AllUses)
    if (mayHaveUnseenUse(Subject, Unit))
      return "no other build uses '" + Subject.Name +
             "' in code that this one does not compile";
  for (const StringRef Macro : Assumed.Untouched)
    if (UnreadText::of(Unit).undefinesMacro(Macro))
      return ("no other build undefines '" + Macro + "'").str();
  const FixedText Text(Use, Unit);
  for (const FileSpan &Span : Assumed.Macros)
    for (const FixedText::Macro &Used : Text.withInner(Unit.macroUsesAt(Span)))
      if (Text.isDefault(Used))
        return ("no build gives '" + Used.Name->getName() + "' another value")
            .str();
  return {};
}

/// A header that tests __cplusplus is assumed to be compiled as C too, except
/// for the text inside its classes and namespaces.
static bool mayBeReadAsC(const FileSpan &Span, const TranslationUnit &Unit) {
  const SourceText &Source = Unit.text(Span.File);
  if (llvm::is_contained(Unit.hints().ReadAsC, Source.path()))
    return true;
  const ArrayRef<RawToken> Before = Source.tokensIn(0, Span.Begin + 1);
  if (!Unit.isShared(Span.File) || Before.empty() || Before.back().InDirective)
    return false;
  for (const Block *Around = &Source.blocks().before(Before.back()); Around;
       Around = Around->Parent) {
    if (Around->Kind == BlockKind::Namespace || Around->Kind == BlockKind::Type)
      return false;
    if (Around->Kind == BlockKind::Linkage)
      return true;
  }
  return !Source.mentionsOf("__cplusplus").empty();
}

/// The calls in \p File of names that another build may expand differently.
static ArrayRef<ArrayRef<RawToken>> unreadCallsIn(FileID File,
                                                  const TranslationUnit &Unit) {
  return Unit.cached(File, [&] {
    std::vector<ArrayRef<RawToken>> Calls;
    const SourceText &Source = Unit.text(File);
    const UnreadText &Unread = UnreadText::of(Unit);
    SmallVector<const RawToken *> Names;
    for (const RawToken &Tok : Source.tokens()) {
      if (Tok.is(tok::l_paren))
        Names.push_back(Source.codeBefore(Tok));
      const RawToken *Name = Tok.is(tok::r_paren) && !Names.empty()
                                 ? Names.pop_back_val()
                                 : nullptr;
      if (!Name || Name + 2 >= &Tok)
        continue;
      const StringRef Word = Source.spelling(*Name);
      if (Unread.respelling().Unread.contains(Word) ||
          (Unread.definesMacro(Word) &&
           Unit.macroUsesAt({File, Tok.Begin, Tok.End}).empty()))
        Calls.emplace_back(Name, &Tok);
    }
    return Calls;
  });
}

std::vector<fixits::ByteRange> mayBeStringifiedIn(FileID File,
                                                  const TranslationUnit &Unit) {
  std::vector<fixits::ByteRange> All = Unit.stringifiedIn(File);
  for (const ArrayRef<RawToken> Call : unreadCallsIn(File, Unit))
    All.emplace_back(Call[2].Begin, Call.back().End);
  llvm::sort(All);
  std::vector<fixits::ByteRange> Merged;
  for (const auto &[Begin, End] : All)
    if (Merged.empty() || Merged.back().second <= Begin)
      Merged.emplace_back(Begin, End);
    else
      Merged.back().second = std::max(Merged.back().second, End);
  return Merged;
}

std::string doubtAboutEditing(const FileSpan &Span, SourceLocation Place,
                              const TranslationUnit &Unit) {
  const SourceText &Source = Unit.text(Span.File);
  if (Unit.hints().HasOtherCommand)
    return "it suits the other compile command of this source too";
  if (mayBeReadAsC(Span, Unit))
    return "C never compiles these lines";
  if (Unit.cached(Span.File, [&] { return GbkReading(Source).differs(); }))
    return "it also holds when the file is read as GBK";

  // The edit also affects builds that do not compile the code of the finding.
  const FixedText Text(Source.location(Span.Begin), Unit);
  if (!Text.isPresent(Place))
    return SuitsEveryBranch;
  for (const ArrayRef<RawToken> Call : unreadCallsIn(Span.File, Unit))
    if (Call.front().End < Span.Begin && Span.Begin <= Call.back().End)
      return ("it suits the macro '" + Source.spelling(Call.front()) +
              "' of another build too")
          .str();
  for (const FixedText::Macro &Around : Text.withInner(Unit.macrosAround(Span)))
    if (Around.Definition->isFunctionLike() && Text.mayHaveUnknownBody(Around))
      return ("no other definition of '" + Around.Name->getName() +
              "' needs the argument as it is spelled")
          .str();
  return {};
}

} // namespace clang::tidy::cann
