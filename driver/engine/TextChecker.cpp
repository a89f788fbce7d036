#include "driver/engine/TextChecker.h"
#include "clang/Basic/FileManager.h"

using namespace clang;

namespace canntidy {

void TextChecker::prepare(const Settings &Config) {
  // A session keeps the NOLINT comments of every file that it has seen.
  constexpr unsigned FilesPerSession = 1000;
  if (Prepared == &Config && ++FilesInSession < FilesPerSession)
    return;
  Prepared = &Config;
  FilesInSession = 0;
  Checks.clear();
  Session.emplace(Config);
  for (const CheckInfo *Check : Config.TextChecks)
    Checks.push_back(Session->create(*Check));
}

TextResult TextChecker::check(const ProjectFile &File, const Settings &Config) {
  Files.beginTask(File.Root);
  const auto Contents = Files.read(File.Path);
  if (!Contents)
    return {{}, whyNotText(Contents.getError())};
  if (std::string Fault = whyNotText(Contents->Bytes); !Fault.empty())
    return {{}, std::move(Fault)};
  prepare(Config);
  FileManager Manager({}, &Files);
  SourceManager SM(Session->engine(), Manager);
  SM.setMainFileID(
      SM.createFileID(llvm::cantFail(Manager.getFileRef(File.Path)),
                      SourceLocation(), SrcMgr::C_User));
  const tidy::cann::SourceText Source(SM, SM.getMainFileID());
  for (const auto &Check : Checks)
    static_cast<tidy::cann::TextCheck &>(*Check).runOn(Source, SM);
  return {Session->takeFindings(Files), {}};
}

} // namespace canntidy
