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

static std::string whyUnreadable(std::error_code Cause) {
  if (Cause == std::errc::file_too_large)
    return "the file is over the limit of " +
           std::to_string(MaxFileSize >> 20) + " MB; split it";
  return "cannot read the file: " + Cause.message();
}

TextResult TextChecker::check(const ProjectFile &File, const Settings &Config) {
  Files.beginTask(File.Root);
  const auto Contents = Files.read(File.Path);
  if (!Contents)
    return {{}, whyUnreadable(Contents.getError())};
  if (SrcMgr::ContentCache::getInvalidBOM(Contents->Bytes) ||
      Contents->Bytes.contains('\0'))
    return {{}, NotTextMessage.str()};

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
