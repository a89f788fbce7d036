#include "checks/support/TextCheck.h"
#include "checks/support/TranslationUnit.h"

namespace clang::tidy::cann {
namespace {

class RunAtEndOfMainFile : public PPCallbacks {
public:
  RunAtEndOfMainFile(TextCheck &Check, Preprocessor &PP)
      : Check(Check), Unit(TranslationUnit::of(PP)) {}

  void EndOfMainFile() override {
    for (const FileID File : Unit->ownFiles())
      Check.runOn(Unit->text(File), Unit->sources());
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

void TextCheck::runOn(const SourceText &Source, const SourceManager &SM) {
  Current = &Source;
  CurrentFile = SM.getFileID(Source.location(0));
  checkText(Source);
  emitFindings(SM);
}

void TextCheck::report(unsigned Offset, const Twine &Message,
                       std::vector<Edit> Edits, StringRef Caveat) {
  record(Current->location(Offset), Message.str(),
         {{{CurrentFile, std::move(Edits)}}, Caveat.str()});
}

} // namespace clang::tidy::cann
