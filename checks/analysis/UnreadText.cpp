#include "checks/analysis/UnreadText.h"
#include "clang/Lex/HeaderSearch.h"

namespace clang::tidy::cann {

/// A generous guess from the adjacent tokens: even `a * b` may declare `b`.
static bool looksDeclared(const RawToken &Name, const SourceText &Source) {
  const RawToken *Before = Source.codeBefore(Name);
  const RawToken *After = Source.codeAfter(Name);
  if (!Before || !After)
    return false;
  if (Name.InDirective)
    return Source.spelling(*Before) == "define";
  // An enumerator, a later declarator, or the name after `typedef struct {}`.
  if (Before->isOneOf(tok::comma, tok::l_brace, tok::r_brace) ||
      Before->InDirective)
    return After->is(tok::semi) ||
           (Source.blocks().before(Name).Kind == BlockKind::Enum) ||
           (Before->is(tok::comma) && After->is(tok::equal));
  // `using other::Name;`
  if (Before->is(tok::coloncolon))
    return After->is(tok::semi);
  if (Before->is(tok::raw_identifier))
    return fixits::mayNameType(*Before, Source.text()) &&
           !After->isOneOf(tok::raw_identifier, tok::star, tok::amp);
  return Before->isOneOf(tok::star, tok::amp, tok::ampamp, tok::greater,
                         tok::greatergreater);
}

UnreadText::UnreadText(const TranslationUnit &Unit) : Unit(Unit) {
  for (const InactiveBranch *Branch : Unit.inactiveBranches())
    addPart(*Branch);
  for (const std::string &Path : Unit.hints().Namesakes)
    if (const OptionalFileEntryRef File =
            Unit.preprocessor().getFileManager().getOptionalFileRef(Path))
      addFile(*File);
  // addPart() may append to Files.
  for (size_t I = 0; I < Files.size(); ++I)
    addPart(Files[I]);

  for (const FileID File : Unit.ownFiles())
    for (const RawToken *Name : Unit.text(File).operandsOf("define"))
      addMacro(Unit.text(File).directiveWith(*Name), File, /*IsUnread=*/false);
  spreadToUsers(Respelling);
  spreadToUsers(Pasting);
}

void UnreadText::addFile(FileEntryRef File) {
  SourceManager &SM = Unit.preprocessor().getSourceManager();
  if (Unit.timesEntered(File) > 0 || !Added.insert(File).second)
    return;
  const std::optional<llvm::MemoryBufferRef> Bytes =
      SM.getMemoryBufferForFileOrNone(File);
  // A copy of a header that was read says nothing new.
  if (!Bytes || llvm::any_of(Unit.ownFiles(), [&](FileID Own) {
        return SM.getBufferData(Own) == Bytes->getBuffer();
      }))
    return;
  Files.push_back({{SM.createFileID(File, SourceLocation(), SrcMgr::C_User), 0,
                    static_cast<unsigned>(Bytes->getBufferSize())}});
}

void UnreadText::followInclude(const RawToken &Keyword, FileID File) {
  const SourceText &Source = Unit.text(File);
  const RawToken *Name = Source.codeAfter(Keyword);
  const OptionalFileEntryRef Header =
      Name ? Unit.findHeader(Source.spelling(*Name),
                             Unit.sources().getFileEntryRefForID(File))
           : std::nullopt;
  // A missing <header> is a library's, and cannot use the repository's names. A
  // header that only the device compiler finds cannot use the host's.
  if (!Header)
    LacksHeader |= Unit.isOwn(File) &&
                   !profileOf(Unit.role(File)).IsForDevice && Name &&
                   !Name->is(tok::header_name);
  else if (Unit.preprocessor().getHeaderSearchInfo().getFileDirFlavor(
               *Header) == SrcMgr::C_User)
    addFile(*Header);
}

/// At the `namespace` of `using namespace a`, `inline namespace a` or
/// `namespace a = b`.
static bool changesLookup(const RawToken &Keyword, const SourceText &Source) {
  const RawToken *Before = Source.codeBefore(Keyword);
  const RawToken *Name = Source.codeAfter(Keyword);
  const RawToken *After = Name ? Source.codeAfter(*Name) : nullptr;
  return (Before &&
          llvm::is_contained({"using", "inline"}, Source.spelling(*Before))) ||
         (After && After->is(tok::equal));
}

void UnreadText::addPart(const InactiveBranch &Part) {
  const FileID File = Part.Skipped.File;
  const SourceText &Source = Unit.text(File);
  for (const RawToken &Tok : Unit.tokensOf(Part.Skipped)) {
    if (!Tok.is(tok::raw_identifier))
      continue;
    const StringRef Word = Source.spelling(Tok);
    const bool NamesDirective =
        Tok.InDirective && Source.codeBefore(Tok)->StartsDirective;
    if (NamesDirective && Word == "include")
      followInclude(Tok, File);
    else if (NamesDirective && Word == "define")
      addMacro(Source.directiveWith(Tok), File, /*IsUnread=*/true);
    else if (Source.directiveOf(Tok) == "undef")
      Undefined.insert(Word);
    else if (Word == "namespace" && Unit.isOwn(File) &&
             changesLookup(Tok, Source))
      ChangingLookup.push_back(&Part);
    auto &Parts = Declaring[Word];
    if ((Parts.empty() || Parts.back() != &Part) && looksDeclared(Tok, Source))
      Parts.push_back(&Part);
  }
}

/// GNU's `, ##args` pastes nothing.
static bool isPasted(const RawToken &Parameter, const SourceText &Source) {
  const RawToken &Before = *Source.codeBefore(Parameter);
  const RawToken *After = Source.codeAfter(Parameter);
  return (Before.is(tok::hashhash) &&
          !Source.codeBefore(Before)->is(tok::comma)) ||
         (After && After->is(tok::hashhash));
}

void UnreadText::addMacro(ArrayRef<RawToken> Definition, FileID File,
                          bool IsUnread) {
  const SourceText &Source = Unit.text(File);
  const RawToken *Name = Source.codeAfter(*Source.codeAfter(Definition[0]));
  if (!Name || Name >= Definition.end())
    return;
  const StringRef Macro = Source.spelling(*Name);
  ArrayRef<RawToken> Body(Name + 1, Definition.end());
  SmallVector<StringRef> Parameters;
  if (!Body.empty() && Body[0].is(tok::l_paren) && Body[0].Begin == Name->End)
    while (!Body.empty() && !Body.front().is(tok::r_paren))
      Parameters.push_back(Source.spelling(Body.consume_front()));
  if (IsUnread)
    Defined.insert(Macro);
  const auto AddTo = [&](MacroSets &Macros) {
    Macros.Anywhere.insert(Macro);
    if (IsUnread)
      Macros.Unread.insert(Macro);
  };

  for (const RawToken &Tok : Body) {
    const StringRef Word = Source.spelling(Tok);
    if (!Tok.is(tok::raw_identifier))
      continue;
    if (Word == "__VA_ARGS__" || llvm::is_contained(Parameters, Word)) {
      const bool IsPasted = isPasted(Tok, Source);
      if (IsPasted)
        AddTo(Pasting);
      if (IsPasted || Source.followsMemberAccess(Tok) ||
          Source.codeBefore(Tok)->isOneOf(tok::hash, tok::coloncolon))
        AddTo(Respelling);
    } else if (!Source.followsMemberAccess(Tok)) {
      MacrosNaming[Word].push_back(Macro);
      if (IsUnread)
        NamesInUnreadMacro[Macro].push_back(Word);
    }
  }
}

void UnreadText::spreadToUsers(MacroSets &Macros) const {
  addUsersOf(Macros.Anywhere);
  for (const auto &[Caller, Called] : NamesInUnreadMacro)
    if (llvm::any_of(Called, [&](StringRef Word) {
          return Macros.Anywhere.contains(Word);
        }))
      Macros.Unread.insert(Caller);
  addUsersOf(Macros.Unread);
}

void UnreadText::addUsersOf(llvm::DenseSet<StringRef> &Macros) const {
  SmallVector<StringRef> Pending(Macros.begin(), Macros.end());
  while (!Pending.empty())
    for (const StringRef User : MacrosNaming.lookup(Pending.pop_back_val()))
      if (Macros.insert(User).second)
        Pending.push_back(User);
}

llvm::DenseSet<StringRef> UnreadText::macrosLeadingTo(StringRef Name) const {
  llvm::DenseSet<StringRef> Macros = {Name};
  addUsersOf(Macros);
  Macros.erase(Name);
  return Macros;
}

bool UnreadText::mentions(StringRef Name, const FileSpan &Within) const {
  return mentions(Name) &&
         llvm::any_of(Unit.inactiveIn(Within),
                      [&](const InactiveBranch &Branch) {
                        return !Unit.mentionsOf(Name, Branch.Skipped).empty();
                      });
}

ArrayRef<const InactiveBranch *>
UnreadText::partsDeclaring(StringRef Name) const {
  const auto Found = Declaring.find(Name);
  if (Found == Declaring.end())
    return {};
  return Found->second;
}

bool UnreadText::declares(const FileSpan &Part, StringRef Name) const {
  return llvm::any_of(Unit.mentionsOf(Name, Part), [&](const RawToken *Tok) {
    return looksDeclared(*Tok, Unit.text(Part.File));
  });
}

} // namespace clang::tidy::cann
