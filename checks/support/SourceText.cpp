#include "checks/support/SourceText.h"
#include "clang/Basic/FileManager.h"

namespace clang::tidy::cann {

std::string realPathOf(const SourceManager &SM, FileID File) {
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  return Entry ? SM.getFileManager().getCanonicalName(*Entry).str() : "";
}

SourceText::SourceText(const SourceManager &SM, FileID File)
    : Path(realPathOf(SM, File)), Text(SM.getBufferData(File)),
      Start(SM.getLocForStartOfFile(File)), Lines(Text),
      Tokens(fixits::lexRaw(Text)) {}

const Blocks &SourceText::blocks() const {
  if (!Braces)
    Braces.emplace(Text, Tokens);
  return *Braces;
}

ArrayRef<RawToken> SourceText::tokensIn(unsigned Begin, unsigned End) const {
  const RawToken *First = llvm::partition_point(
      tokens(), [&](const RawToken &Tok) { return Tok.End <= Begin; });
  const RawToken *Last =
      std::partition_point(First, tokens().end(), [&](const RawToken &Tok) {
        return Tok.Begin < End;
      });
  return {First, Last};
}

const RawToken *SourceText::tokenAt(unsigned Offset) const {
  const ArrayRef<RawToken> Found = tokensIn(Offset, Offset + 1);
  return Found.empty() ? nullptr : Found.data();
}

const RawToken *SourceText::codeBefore(const RawToken &Tok) const {
  for (const RawToken *At = &Tok; At != tokens().begin();)
    if (!(--At)->is(tok::comment))
      return At;
  return nullptr;
}

const RawToken *SourceText::codeAfter(const RawToken &Tok) const {
  for (const RawToken *At = &Tok + 1; At != tokens().end(); ++At)
    if (!At->is(tok::comment))
      return At;
  return nullptr;
}

StringRef SourceText::directiveOf(const RawToken &Tok) const {
  if (!Tok.InDirective)
    return {};
  const RawToken *Hash = &Tok;
  while (!Hash->StartsDirective)
    --Hash;
  const RawToken *Name = codeAfter(*Hash);
  return Name && Name->InDirective && !Name->StartsDirective ? spelling(*Name)
                                                             : StringRef();
}

} // namespace clang::tidy::cann
