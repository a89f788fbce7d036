#include "driver/commands/Output.h"
#include "driver/project/FileSelection.h"
#include "driver/support/Paths.h"
#include "llvm/Support/Process.h"

namespace canntidy {

void chooseColour(raw_ostream &Out) {
  Out.enable_colors(Out.has_colors() &&
                    !llvm::sys::Process::GetEnv("NO_COLOR"));
}

Error checkOutput(const Arguments &Given, const Strings &Roots) {
  const std::string &Path = Given.Output;
  if (isMarkdownName(Path) ? Given.Format != "markdown" && fs::exists(Path)
                           : isCheckedName(Path))
    return failure("-o names the source file '" + Path +
                   "'; give the report's name after -o");
  if (Path.empty())
    return Error::success();
  const std::string Named = joinPath(workingDirectory(), Path);
  for (const std::string &Root : Roots)
    for (StringRef At = Named; At != Root && isUnder(At, Root);
         At = parent_path(At))
      if (fs::is_symlink_file(At))
        return failure("will not write through " + displayPath(At) +
                       ", a link in the repository; name the real path");
  return Error::success();
}

Error writeOutput(const Arguments &Given,
                  llvm::function_ref<void(raw_ostream &)> Write) {
  const StringRef Name = Given.Output.empty() ? StringRef("-") : Given.Output;
  std::error_code Cause;
  llvm::raw_fd_ostream Out(Name, Cause);
  if (!Cause) {
    chooseColour(Out);
    // A patch or JSON has the repository's raw bytes, unsafe on a terminal.
    if (Out.is_displayed() && (Given.Diff || Given.Format != "text")) {
      std::string Bytes;
      llvm::raw_string_ostream Buffer(Bytes);
      Write(Buffer);
      Out << printableLines(Bytes);
    } else {
      Write(Out);
    }
    Out.flush();
    Cause = Out.error();
    Out.clear_error();
  }
  if (!Cause)
    return Error::success();
  return failure("cannot write to " + (Name == "-" ? "standard output" : Name) +
                 ": " + Cause.message());
}

Expected<ExitStatus> emitReport(const Arguments &Given, const Report &Result) {
  if (Error E = writeOutput(Given, [&](raw_ostream &Out) {
        reportFormats().at(Given.Format)(Result, Out);
      }))
    return E;
  if (!Given.Output.empty() && Given.Output != "-")
    writeSummary(Result, llvm::errs());
  return Result.failing() == 0 ? ExitStatus::Clean : ExitStatus::Findings;
}

} // namespace canntidy
