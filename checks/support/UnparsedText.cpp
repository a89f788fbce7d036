#include "checks/support/UnparsedText.h"

namespace clang::tidy::cann {

/// Errs towards yes: `a * b` may be a declaration.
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
    return !llvm::is_contained({"return", "else", "case", "new", "delete"},
                               Source.spelling(*Before)) &&
           !After->isOneOf(tok::raw_identifier, tok::star, tok::amp);
  return Before->isOneOf(tok::star, tok::amp, tok::ampamp, tok::greater,
                         tok::greatergreater);
}

UnparsedText::UnparsedText(const TranslationUnit &Unit) : Unit(Unit) {
  for (const InactiveBranch *Branch : Unit.inactiveBranches())
    addBranch(*Branch);
  for (const FileID File : Unit.ownFiles())
    for (const ArrayRef<RawToken> Directive : Unit.text(File).directives())
      if (Unit.text(File).directiveOf(Directive.front()) == "define")
        addMacro(Directive, File);
  spreadToUsers(Respelling);
  spreadToUsers(Pasting);
}

void UnparsedText::spreadToUsers(Habit &Macros) const {
  addUsersOf(Macros.Anywhere);
  for (const auto &[Caller, Called] : InactiveCalls)
    if (Macros.Anywhere.contains(Called))
      Macros.Elsewhere.insert(Caller);
  addUsersOf(Macros.Elsewhere);
}

void UnparsedText::addUsersOf(llvm::DenseSet<StringRef> &Macros) const {
  SmallVector<StringRef> Pending(Macros.begin(), Macros.end());
  while (!Pending.empty())
    for (const StringRef User : macrosNaming(Pending.pop_back_val()))
      if (Macros.insert(User).second)
        Pending.push_back(User);
}

llvm::DenseSet<StringRef> UnparsedText::macrosLeadingTo(StringRef Name) const {
  llvm::DenseSet<StringRef> Macros(llvm::from_range, macrosNaming(Name));
  addUsersOf(Macros);
  return Macros;
}

/// GNU's `, ##args` pastes nothing.
static bool isPasted(const RawToken &Parameter, const SourceText &Source) {
  const RawToken &Before = *Source.codeBefore(Parameter);
  const RawToken *After = Source.codeAfter(Parameter);
  return (Before.is(tok::hashhash) &&
          !Source.codeBefore(Before)->is(tok::comma)) ||
         (After && After->is(tok::hashhash));
}

void UnparsedText::addBranch(const InactiveBranch &Branch) {
  const SourceText &Source = Unit.text(Branch.Skipped.File);
  for (const RawToken &Tok : Unit.tokensOf(Branch.Skipped)) {
    if (!Tok.is(tok::raw_identifier))
      continue;
    auto &Declaring = Inactive[Source.spelling(Tok)];
    if ((Declaring.empty() || Declaring.back() != &Branch) &&
        looksDeclared(Tok, Source))
      Declaring.push_back(&Branch);
  }
}

void UnparsedText::addMacro(ArrayRef<RawToken> Definition, FileID File) {
  const SourceText &Source = Unit.text(File);
  const RawToken *Name = Source.codeAfter(*Source.codeAfter(Definition[0]));
  if (!Name || Name >= Definition.end())
    return;
  const StringRef Macro = Source.spelling(*Name);
  const bool IsInactive =
      !Unit.inactiveIn({File, Name->Begin, Name->End}).empty();
  ArrayRef<RawToken> Body(Name + 1, Definition.end());
  SmallVector<StringRef> Parameters;
  if (!Body.empty() && Body[0].is(tok::l_paren) && Body[0].Begin == Name->End)
    while (!Body.empty() && !Body.front().is(tok::r_paren))
      Parameters.push_back(Source.spelling(Body.consume_front()));
  if (IsInactive)
    InInactiveMacros.insert(Macro);
  for (const RawToken &Tok : Body) {
    const StringRef Word = Source.spelling(Tok);
    if (!Tok.is(tok::raw_identifier))
      continue;
    if (Word == "__VA_ARGS__" || llvm::is_contained(Parameters, Word)) {
      const bool IsPasted = isPasted(Tok, Source);
      if (IsPasted)
        Pasting.add(Macro, IsInactive);
      if (IsPasted || Source.followsMemberAccess(Tok) ||
          Source.codeBefore(Tok)->isOneOf(tok::hash, tok::coloncolon))
        Respelling.add(Macro, IsInactive);
      continue;
    }
    if (Source.followsMemberAccess(Tok))
      continue;
    if (IsInactive && !Parameters.empty())
      InactiveCalls.emplace_back(Macro, Word);
    MacrosByName[Word].push_back(Macro);
    if (IsInactive)
      InInactiveMacros.insert(Word);
  }
}

bool UnparsedText::isInInactiveBranch(StringRef Name,
                                      const FileSpan &Within) const {
  return isInInactiveBranch(Name) &&
         llvm::any_of(Unit.inactiveIn(Within),
                      [&](const InactiveBranch &Branch) {
                        return !Unit.mentionsOf(Name, Branch.Skipped).empty();
                      });
}

ArrayRef<const InactiveBranch *>
UnparsedText::branchesDeclaring(StringRef Name) const {
  const auto Found = Inactive.find(Name);
  if (Found == Inactive.end())
    return {};
  return Found->second;
}

bool UnparsedText::declares(const FileSpan &Skipped, StringRef Name) const {
  return llvm::any_of(Unit.mentionsOf(Name, Skipped), [&](const RawToken *Tok) {
    return looksDeclared(*Tok, Unit.text(Skipped.File));
  });
}

ArrayRef<StringRef> UnparsedText::macrosNaming(StringRef Name) const {
  const auto Found = MacrosByName.find(Name);
  if (Found == MacrosByName.end())
    return {};
  return Found->second;
}

} // namespace clang::tidy::cann
