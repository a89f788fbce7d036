#include "driver/project/BuildDatabase.h"
#include "driver/support/Paths.h"
#include "clang/Options/Options.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace clang::options;
namespace tooling = clang::tooling;

namespace canntidy {

/// A list of what to keep: what g++ may be given and Clang rejects has no end.
static bool affectsParse(const llvm::opt::Arg &Argument) {
  static const ID Kept[] = {OPT_D,
                            OPT_U,
                            OPT_std_EQ,
                            OPT_ansi,
                            OPT_x,
                            OPT_O_Group,
                            OPT_pthread,
                            OPT_include,
                            OPT_imacros,
                            OPT_isystem,
                            OPT_iquote,
                            OPT_idirafter,
                            OPT_isysroot,
                            OPT__sysroot_EQ,
                            OPT_nostdinc,
                            OPT_nostdincxx,
                            OPT_stdlib_EQ,
                            OPT_w,
                            OPT_pedantic,
                            OPT_fexceptions,
                            OPT_fno_exceptions,
                            OPT_frtti,
                            OPT_fno_rtti,
                            OPT_fsigned_char,
                            OPT_fno_signed_char,
                            OPT_funsigned_char,
                            OPT_fshort_enums,
                            OPT_fshort_wchar,
                            OPT_fchar8__t,
                            OPT_fno_char8__t,
                            OPT_fcoroutines,
                            OPT_fms_extensions,
                            OPT_fno_access_control,
                            OPT_fno_operator_names,
                            OPT_ffreestanding,
                            OPT_ftemplate_depth_EQ,
                            OPT_fconstexpr_depth_EQ};
  const llvm::opt::Option &Option = Argument.getOption();
  const StringRef Value = Argument.getNumValues() ? Argument.getValue() : "";
  const bool OnX86 = llvm::Triple(llvm::sys::getProcessTriple()).isX86();
  if (Option.matches(OPT_Wp_COMMA))
    return Value.starts_with("-D") || Value.starts_with("-U");
  if (Option.matches(OPT_W_Group))
    return !Value.starts_with("error") && Value != "fatal-errors";
  if (Option.matches(OPT_march_EQ))
    return Value == "native" ||
           (OnX86 && llvm::X86::parseArchX86(Value) != llvm::X86::CK_None);
  if (Option.matches(OPT_m_x86_Features_Group))
    return OnX86;
  return llvm::any_of(Kept, [&](ID Each) { return Option.matches(Each); });
}

static CompileCommand reduce(const tooling::CompileCommand &Written,
                             StringRef ToolkitDirectory) {
  std::vector<const char *> Words;
  for (const std::string &Word : llvm::drop_begin(Written.CommandLine))
    Words.push_back(Word.c_str());
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const llvm::opt::InputArgList Arguments =
      clang::getDriverOptTable().ParseArgs(Words, MissingIndex, MissingCount,
                                           llvm::opt::Visibility(ClangOption));

  CompileCommand Command{.Directory = Written.Directory};
  for (const llvm::opt::Arg *Argument : Arguments) {
    if (Argument->getOption().matches(OPT_I)) {
      const std::string Named =
          joinPath(Written.Directory, Argument->getValue());
      const std::string Real =
          llvm::expectedToOptional(realPath(Named)).value_or(Named);
      if (!ToolkitDirectory.empty() && isUnder(Real, ToolkitDirectory))
        llvm::append_values(Command.Flags, "-isystem", Named);
      else
        Command.IncludeDirectories.push_back(Named);
    } else if (affectsParse(*Argument)) {
      llvm::opt::ArgStringList Rendered;
      Argument->render(Arguments, Rendered);
      llvm::append_range(Command.Flags, Rendered);
    }
  }
  return Command;
}

Expected<BuildDatabase> loadBuildDatabase(StringRef Build,
                                          StringRef ToolkitDirectory) {
  const std::string Path = llvm::sys::fs::is_directory(Build)
                               ? joinPath(Build, "compile_commands.json")
                               : Build.str();
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  std::string Problem;
  std::unique_ptr<tooling::CompilationDatabase> Database =
      tooling::JSONCompilationDatabase::loadFromBuffer(
          *Text, Problem, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Database)
    return failure("'" + Path + "' is not a compile database: " + Problem);
  Database = tooling::expandResponseFiles(std::move(Database),
                                          llvm::vfs::getRealFileSystem());

  BuildDatabase Commands;
  for (const tooling::CompileCommand &Written :
       Database->getAllCompileCommands())
    if (const auto File = llvm::expectedToOptional(
            realPath(joinPath(Written.Directory, Written.Filename)));
        File && !Written.CommandLine.empty() && !Commands.contains(*File))
      Commands[*File] = reduce(Written, ToolkitDirectory);
  return Commands;
}

} // namespace canntidy
