#include "driver/engine/TextChecker.h"
#include "clang/Basic/FileManager.h"

using namespace clang;

namespace canntidy {

/// The line of the first `<<<<<<<` that a merge has left in code; 0 if none.
static unsigned findConflict(const fixits::TokenizedText &Source) {
  const StringRef Text = Source.text();
  for (size_t At = Text.find("<<<<<<< "); At != StringRef::npos;
       At = Text.find("<<<<<<< ", At + 1))
    if (const fixits::RawToken *Tok = Source.tokenAt(At);
        Tok && Tok->Begin == At && Source.lines().at(At).Begin == At)
      return Source.lines().indexOf(At) + 1;
  return 0;
}

TextResult TextChecker::check(const ProjectFile &File, const Settings &Config) {
  Files.beginTask(File.Root);
  const auto Contents = Files.read(File.Path);
  if (!Contents)
    return {{}, whyNotText(Contents.getError())};
  if (std::string Fault = whyNotText(Contents->Bytes); !Fault.empty())
    return {{}, std::move(Fault)};
  if (std::exchange(LastConfig, &Config) != &Config) {
    Checks.clear();
    Tidy.emplace(Config.Options);
    for (const CheckInfo *Check : Config.TextChecks)
      Checks.push_back(Check->create(Tidy->Context, Collector));
  }
  FileManager Manager({}, &Files);
  SourceManager SM(Tidy->Engine, Manager);
  SM.setMainFileID(
      SM.createFileID(llvm::cantFail(Manager.getFileRef(File.Path)),
                      SourceLocation(), SrcMgr::C_User));
  const tidy::cann::SourceText Source(SM, SM.getMainFileID());
  if (const unsigned Line = findConflict(Source))
    return {{}, "a merge has left a conflict marker", Line};
  for (const auto &Check : Checks)
    static_cast<tidy::cann::TextCheck &>(*Check).runOn(
        Source, File.pathInRepository(), SM);
  return {Collector->take(), {}};
}

} // namespace canntidy
