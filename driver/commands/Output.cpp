#include "driver/commands/Output.h"
#include "llvm/Support/Process.h"

namespace canntidy {

void chooseColour(llvm::raw_ostream &Out) {
  Out.enable_colors(Out.has_colors() &&
                    !llvm::sys::Process::GetEnv("NO_COLOR"));
}

Error writeOutput(const Arguments &Given,
                  llvm::function_ref<void(llvm::raw_ostream &)> Write) {
  const StringRef Name = Given.Output.empty() ? StringRef("-") : Given.Output;
  std::error_code Cause;
  llvm::raw_fd_ostream Out(Name, Cause);
  if (!Cause) {
    chooseColour(Out);
    Write(Out);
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
  const StringMap<void (*)(const Report &, llvm::raw_ostream &)> Formats = {
      {"text", writeText},
      {"json", writeJson},
      {"sarif", writeSarif},
      {"markdown", writeMarkdown},
      {"html", writeHtml}};
  if (Error E = writeOutput(Given, [&](llvm::raw_ostream &Out) {
        Formats.at(Given.Format)(Result, Out);
      }))
    return E;
  if (!Given.Output.empty() && Given.Output != "-")
    writeSummary(Result, llvm::errs());
  return Result.Found.empty() ? ExitStatus::Clean : ExitStatus::Findings;
}

} // namespace canntidy
