#include "driver/toolkit/HostCompiler.h"
#include "driver/support/Paths.h"
#include "driver/support/Program.h"
#include "driver/support/Terminal.h"
#include "llvm/Support/Process.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

namespace canntidy {

/// The rest of the line after \p Label.
static StringRef valueOf(StringRef Label, StringRef Text) {
  return Text.split(Label).second.split('\n').first.trim();
}

/// The folders of a compiler's own <stddef.h> and <limits.h>. Clang brings its
/// own.
static bool isBuiltIn(StringRef Folder) {
  return fs::exists(Folder + "/varargs.h") ||
         fs::exists(Folder + "/syslimits.h");
}

static Strings flagsFrom(StringRef Log) {
  Strings Flags = {"-nostdlibinc"};
  const llvm::Triple Target(valueOf("Target:", Log));
  if (Target.isArch64Bit() &&
      Target.getArch() != llvm::Triple(llvm::sys::getProcessTriple()).getArch())
    Flags.push_back(("--target=" + Target.getArchName() + "-linux-gnu").str());
  const StringRef List = Log.split("<...> search starts here:")
                             .second.split("End of search list")
                             .first;
  for (const StringRef Line : llvm::split(List, '\n')) {
    const std::optional<std::string> Folder =
        Line.starts_with(" /") ? llvm::expectedToOptional(realPath(Line.trim()))
                               : std::nullopt;
    if (Folder && !isBuiltIn(*Folder))
      llvm::append_values(Flags,
                          StringRef(*Folder + "/").contains("/c++/")
                              ? "-stdlib++-isystem"
                              : "-idirafter",
                          *Folder);
  }
  return Flags;
}

/// \p Command may have several words, as `ccache g++` has.
static std::optional<HostCompiler> ask(StringRef Command) {
  llvm::SmallVector<StringRef> Words;
  if (Command.starts_with("/") && fs::exists(Command))
    Words.push_back(Command);
  else
    llvm::SplitString(Command, Words);
  llvm::append_values(Words, "-E", "-v", "-x", "c++", "-");
  // Clang reads these lists of folders itself. Messages must be in English.
  Strings Environment = environmentWithout([](StringRef Name) {
    return llvm::is_contained({"CPATH", "CPLUS_INCLUDE_PATH", "LC_ALL"}, Name);
  });
  Environment.emplace_back("LC_ALL=C");
  const std::optional<ProgramOutput> Done = llvm::expectedToOptional(
      runProgram({Words.begin(), Words.end()}, std::move(Environment)));
  if (!Done || Done->Status != 0 ||
      !StringRef(Done->Err).contains("End of search list"))
    return std::nullopt;
  return HostCompiler{(Command + " " +
                       valueOf(" version ", Done->Err).split(' ').first +
                       " for " + valueOf("Target:", Done->Err))
                          .str(),
                      flagsFrom(Done->Err)};
}

HostCompiler findHostCompiler() {
  const std::string Named = llvm::sys::Process::GetEnv("CXX").value_or("");
  if (!StringRef(Named).trim().empty()) {
    if (std::optional<HostCompiler> Found = ask(Named))
      return std::move(*Found);
    printNote("CXX is '" + Named + "', which did not answer; trying g++");
  }
  return ask("g++").value_or(HostCompiler());
}

bool choosesSystemHeaders(StringRef Flag) {
  return llvm::any_of(
      ArrayRef<StringRef>{"--sysroot", "-isysroot", "--gcc-", "-nostd",
                          "-stdlib", "--target", "-target"},
      [&](StringRef Prefix) { return Flag.starts_with(Prefix); });
}

} // namespace canntidy
