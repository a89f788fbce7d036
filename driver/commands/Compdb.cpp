#include "driver/commands/Output.h"
#include "driver/commands/Session.h"
#include "driver/support/Paths.h"
#include "llvm/Support/JSON.h"

namespace canntidy {

/// Other tools read only the disk, so the headers that we generate or patch go
/// there. Returns the flags that make Clang read the patched ones.
static Expected<Strings> writeHeaders(const Workspace &Files,
                                      StringRef Directory) {
  Strings Flags;
  for (const auto &[Path, Text] : Files.all()) {
    std::string Copy = Path.str();
    if (!isUnder(Path, Directory)) {
      Copy = joinPath(Directory, llvm::utohexstr(hashOf(*Text)) + ".h");
      llvm::append_values(Flags, "-Xclang", "-remap-file", "-Xclang",
                          Path.str() + ";" + Copy);
    }
    if (llvm::expectedToOptional(readFile(Copy)) != Text)
      if (Error E = writeFile(Copy, *Text))
        return E;
  }
  return Flags;
}

static llvm::json::Object toEntry(const CompileCommand &Command,
                                  const Strings &Remaps) {
  llvm::json::Array Words{"clang++"};
  for (const std::string &Directory : Command.IncludeDirectories)
    Words.emplace_back(asUtf8("-I" + Directory));
  for (const std::string &Flag :
       llvm::concat<const std::string>(Command.Flags, Remaps))
    Words.emplace_back(asUtf8(Flag));
  if (const std::string Hints = Command.Hints.toMacro(); !Hints.empty())
    Words.emplace_back("-D" + Hints);
  Words.emplace_back("-c");
  Words.emplace_back(asUtf8(Command.File));
  return llvm::json::Object{{"directory", asUtf8(Command.Directory)},
                            {"file", asUtf8(Command.File)},
                            {"arguments", std::move(Words)}};
}

Expected<ExitStatus> runCompdb(const Arguments &Given, Session &Run) {
  Workspace Files;
  Expected<CompileFlags> Flags = CompileFlags::create(Run.Options.Flags, Files);
  if (!Flags)
    return Flags.takeError();
  std::vector<CompileCommand> Commands;
  for (const ProjectFile &File : Run.Files)
    if (File.getsSyntaxChecks() &&
        (isSourceName(File.Path) || (File.IsNamed && isHeaderName(File.Path))))
      if (Error E = Flags->commandFor(File, Run.Config.of(File.Path))
                        .moveInto(Commands.emplace_back()))
        return E;
  Expected<Strings> Remaps =
      writeHeaders(Files, Run.Options.Flags.SupportDirectory);
  if (!Remaps)
    return Remaps.takeError();
  if (Error E = writeOutput(Given, [&](raw_ostream &Out) {
        llvm::json::OStream Json(Out, /*IndentSize=*/1);
        Json.array([&] {
          for (const CompileCommand &Command : Commands)
            Json.value(toEntry(Command, *Remaps));
        });
        Out << "\n";
      }))
    return E;
  return ExitStatus::Clean;
}

} // namespace canntidy
