#include "checks/support/TextCheck.h"
#include "checks/analysis/TranslationUnit.h"

namespace clang::tidy::cann {
namespace {

class RunAtEndOfMainFile : public PPCallbacks {
public:
  RunAtEndOfMainFile(TextCheck &Check, Preprocessor &PP)
      : Check(Check), Unit(TranslationUnit::of(PP)) {}

  void EndOfMainFile() override {
    for (const FileID File : Unit->ownFiles())
      Check.runOn(Unit->text(File), Unit->pathInRepository(File),
                  Unit->sources());
  }

private:
  TextCheck &Check;
  std::shared_ptr<TranslationUnit> Unit;
};

} // namespace

void TextCheck::registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                                    Preprocessor *) {
  PP->addPPCallbacks(std::make_unique<RunAtEndOfMainFile>(*this, *PP));
}

void TextCheck::runOn(const SourceText &Source, StringRef PathInRepository,
                      const SourceManager &SM) {
  if (!info().appliesTo(PathInRepository))
    return;
  Sources = &SM;
  Current = &Source;
  AsGbk.reset();
  checkText(Source);
  flush(SM, nullptr);
}

/// Whether \p E brings a lone CR and an LF together into one line ending. After
/// a backslash, Clang reads them as one in either order.
static bool joinsLineEndings(const Edit &E, const SourceText &Source) {
  if (E.Begin == 0 || !E.Text.empty())
    return false;
  const char Before = Source.text()[E.Begin - 1];
  const StringRef After = Source.text().substr(E.End);
  return (Before == '\r' && After.starts_with('\n')) ||
         (Before == '\n' && After.starts_with('\r') &&
          !Source.text().take_front(E.Begin).ends_with("\r\n") &&
          Source.lines().continues(Source.lines().indexOf(E.Begin - 1)));
}

/// Concatenated files have byte order marks inside. An edit just before one may
/// move it to the start of the file, where the compiler reads it differently.
static bool uncoversByteOrderMark(const Edit &E, const SourceText &Source) {
  return Source.text().substr(E.End).starts_with(fixits::ByteOrderMark);
}

void TextCheck::report(unsigned Offset, const Twine &Message,
                       std::vector<Edit> Edits, StringRef Caveat,
                       Details More) {
  if (!AsGbk)
    AsGbk.emplace(*Current);
  if (AsGbk->splitsToken(Offset))
    return;
  if (llvm::any_of(Edits, [&](const Edit &E) {
        return joinsLineEndings(E, *Current) ||
               uncoversByteOrderMark(E, *Current) ||
               AsGbk->splitsToken(E.Begin) || AsGbk->splitsToken(E.End);
      }))
    Edits.clear();
  const FileID File = Sources->getFileID(Current->location(0));
  Fix Mend{.Caveat = Caveat.str()};
  for (Edit &Change : Edits)
    Mend.Edits.push_back({File, std::move(Change)});
  llvm::sort(Mend.Edits);
  merge(Current->location(Offset), Message.str(), std::move(Mend),
        std::move(More));
}

} // namespace clang::tidy::cann
