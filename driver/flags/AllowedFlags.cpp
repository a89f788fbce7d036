#include "driver/flags/AllowedFlags.h"
#include "clang/Options/Options.h"
#include "llvm/Option/ArgList.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace clang::options;
using llvm::opt::Arg;

namespace canntidy {

static const ID PreprocessorFlags[] = {OPT_D,
                                       OPT_U,
                                       OPT_I,
                                       OPT_include,
                                       OPT_imacros,
                                       OPT_isystem,
                                       OPT_iquote,
                                       OPT_idirafter,
                                       OPT_isysroot,
                                       OPT__sysroot_EQ,
                                       OPT_gcc_toolchain,
                                       OPT_gcc_install_dir_EQ,
                                       OPT_nostdinc,
                                       OPT_nostdincxx,
                                       OPT_nostdlibinc,
                                       OPT_stdlibxx_isystem,
                                       OPT_stdlib_EQ,
                                       OPT_O_Group,
                                       OPT_pthread,
                                       OPT_fgnuc_version_EQ};

static const ID LanguageFlags[] = {OPT_std_EQ,
                                   OPT_ansi,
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
                                   OPT_fdeclspec,
                                   OPT_fno_access_control,
                                   OPT_fno_operator_names,
                                   OPT_ffreestanding,
                                   OPT_fsized_deallocation,
                                   OPT_faligned_allocation,
                                   OPT_fdelayed_template_parsing,
                                   OPT_ftemplate_depth_EQ,
                                   OPT_fconstexpr_depth_EQ,
                                   OPT_fconstexpr_steps_EQ,
                                   OPT_fbracket_depth_EQ};

/// Nobody expects these to matter, so they are dropped without a word.
static const ID BuildFlags[] = {OPT_INPUT, OPT_c,    OPT_o,      OPT_MD,
                                OPT_MMD,   OPT_MF,   OPT_MT,     OPT_g_Group,
                                OPT_fPIC,  OPT_fPIE, OPT_W_Group};

static bool isAmong(const Arg &Flag, ArrayRef<ID> List) {
  return llvm::any_of(List,
                      [&](ID Each) { return Flag.getOption().matches(Each); });
}

static bool affectsParse(const Arg &Flag) {
  const llvm::opt::Option &Option = Flag.getOption();
  const StringRef Value = Flag.getNumValues() ? Flag.getValue() : "";
  const bool OnX86 = llvm::Triple(llvm::sys::getProcessTriple()).isX86();
  if (Option.matches(OPT_Wp_COMMA))
    return llvm::all_of(Flag.getValues(), [](StringRef Each) {
      return (Each.consume_front("-D") || Each.consume_front("-U")) &&
             !Each.empty();
    });
  // clang-tidy, which reads the output of `compdb`, takes `@x` for a file of
  // more flags wherever it stands.
  if (Value.starts_with("@") || Value.starts_with("-"))
    return false;
  if (Option.matches(OPT_W_Group))
    return !Flag.getSpelling().starts_with("-Werror") &&
           !Value.starts_with("error") && Value != "fatal-errors";
  // For a GPU's language or target, the driver runs a program to find the GPU.
  if (Option.matches(OPT_x))
    return llvm::is_contained({"c", "c++", "c-header", "c++-header"}, Value);
  if (Option.matches(OPT_target)) {
    const llvm::Triple Target(llvm::Triple::normalize(Value));
    return Target.isOSLinux() && (Target.isX86() || Target.isAArch64());
  }
  if (Option.matches(OPT_march_EQ))
    return Value == "native" ||
           (OnX86 && llvm::X86::parseArchX86(Value) != llvm::X86::CK_None);
  if (Option.matches(OPT_m_x86_Features_Group))
    return OnX86;
  return isAmong(Flag, PreprocessorFlags) || isAmong(Flag, LanguageFlags);
}

FilteredFlags filterFlags(ArrayRef<std::string> Words) {
  std::vector<const char *> Pointers;
  for (const std::string &Word : Words)
    Pointers.push_back(Word.c_str());
  const llvm::opt::InputArgList All(Pointers.data(),
                                    Pointers.data() + Pointers.size());
  FilteredFlags Filtered;
  for (unsigned Next = 0; Next < Words.size();) {
    const unsigned First = Next;
    // Null if the list ends before the flag's value.
    const std::unique_ptr<Arg> Flag = clang::getDriverOptTable().ParseOneArg(
        All, Next, llvm::opt::Visibility(ClangOption));
    if (Flag && affectsParse(*Flag)) {
      // Later code knows only `-I`, and not its alias `--include-directory`.
      llvm::opt::ArgStringList Spelled(&Pointers[First],
                                       Pointers.data() + Next);
      if (Flag->getAlias() && Words[First].starts_with("--")) {
        Spelled.clear();
        Flag->render(All, Spelled);
      } else if (Words[First].starts_with("--") &&
                 !Flag->getOption().getPrefixedName().starts_with("--")) {
        ++Spelled.front(); // `--stdlib=` is `-stdlib=`.
      }
      llvm::append_range(Filtered.Kept, Spelled);
    } else if (!Flag || !isAmong(*Flag, BuildFlags)) {
      Filtered.Dropped.push_back(
          StringRef(Words[First]).split('=').first.str());
    }
  }
  return Filtered;
}

} // namespace canntidy
