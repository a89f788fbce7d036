#include "driver/engine/TextChecker.h"
#include "clang/Basic/FileManager.h"

using namespace clang;

namespace canntidy {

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
  for (const auto &Check : Checks)
    static_cast<tidy::cann::TextCheck &>(*Check).runOn(
        Source, File.pathInRepository(), SM);
  return {Collector->take(), {}};
}

} // namespace canntidy
