#include "driver/toolkit/Toolkit.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

namespace fs = llvm::sys::fs;
using llvm::sys::Process;

namespace canntidy {

static const StringRef ToolkitFolders[] = {
    "include",
    "include/op_common",
    "include/op_common/op_host",
    "include/op_common/op_graph",
    "include/exe_graph",
    "include/aclnn",
    "include/aclnnop",
    "include/graph",
    "include/ge",
    "pkg_inc",
    "pkg_inc/op_common",
    "pkg_inc/op_common/op_host",
    "pkg_inc/base",
    "pkg_inc/runtime",
    "pkg_inc/runtime/runtime",
    "pkg_inc/profiling",
    "pkg_inc/aicpu",
    "ascendc/include/highlevel_api",
    "ascendc/include/highlevel_api/lib",
    "ascendc/include/highlevel_api/tiling",
    "ascendc/include",
    "asc/include",
    "include/toolchain",
    "include/experiment",
    "include/experiment/metadef",
    "include/experiment/metadef/common/util",
};

static const StringRef OpbaseFolders[] = {
    "include",
    "include/op_common",
    "include/op_common/op_host",
    "include/op_common/op_graph",
    "pkg_inc",
    "pkg_inc/op_common",
    "pkg_inc/op_common/op_host",
};

/// Where the operator packages put the prototypes that graph examples include.
static const StringRef OppFolders[] = {"built-in/op_proto/inc",
                                       "built-in/op_graph/inc"};

/// The folder that holds opp/ and share/.
static StringRef topOf(StringRef Directory) {
  return Directory.ends_with("-linux") ? parent_path(Directory) : Directory;
}

Strings Toolkit::includeDirectories(StringRef Root) const {
  Strings Directories;
  const auto AddExisting = [&](StringRef Base, ArrayRef<StringRef> Folders) {
    for (const StringRef Folder : Folders)
      if (fs::is_directory(joinPath(Base, Folder)))
        Directories.push_back(joinPath(Base, Folder));
  };
  AddExisting(joinPath(Root, "third_party/opbase"), OpbaseFolders);
  if (!exists())
    return Directories;
  AddExisting(Directory, ToolkitFolders);
  const std::string Opp = Process::GetEnv("ASCEND_OPP_PATH").value_or("");
  AddExisting(Opp.starts_with("/") ? Opp : joinPath(topOf(Directory), "opp"),
              OppFolders);
  return Directories;
}

StringRef releaseIn(StringRef Text) {
  static const llvm::Regex Release(
      "[0-9]+\\.[0-9]+\\.(RC)?[0-9]+(-beta\\.[0-9]+)?");
  llvm::SmallVector<StringRef> Parts;
  return Release.match(Text, &Parts) ? Parts.front() : StringRef();
}

std::string Toolkit::release() const {
  for (const std::string &Path :
       {joinPath(Directory, "ascend_toolkit_install.info"),
        joinPath(topOf(Directory), ReleaseFile)}) {
    const std::string Text = sourceOrEmpty(Path);
    if (const StringRef Found = releaseIn(Text); !Found.empty())
      return Found.str();
  }
  return {};
}

static std::string underHome(StringRef Path) {
  llvm::SmallString<128> Home;
  llvm::sys::path::home_directory(Home);
  return joinPath(Home, Path);
}

std::string defaultToolkitDirectory() {
  const std::string Data = Process::GetEnv("XDG_DATA_HOME").value_or("");
  return joinPath(Data.empty() ? underHome(".local/share") : Data,
                  "cann-tidy/sdk");
}

/// An installed toolkit has its headers in <arch>-linux/, most of them linked
/// from the top. Those for the other architecture are as good.
static std::optional<std::string> headersIn(StringRef Directory) {
  const llvm::Triple Host(llvm::sys::getProcessTriple());
  for (const std::string &Candidate :
       {joinPath(Directory, (Host.getArchName() + "-linux").str()),
        joinPath(Directory, Host.isX86() ? "aarch64-linux" : "x86_64-linux"),
        Directory.str()})
    if (fs::is_directory(Candidate + "/include"))
      return llvm::expectedToOptional(realPath(Candidate));
  return std::nullopt;
}

Expected<Toolkit> findToolkit(StringRef Named) {
  if (!Named.empty()) {
    if (const std::optional<std::string> Found = headersIn(Named))
      return Toolkit{*Found, "named by --sdk"};
    return failure("--sdk '" + Named +
                   "' is not a CANN toolkit: it has no include folder");
  }
  const Toolkit Candidates[] = {
      {Process::GetEnv("ASCEND_HOME_PATH").value_or(""),
       "named by ASCEND_HOME_PATH"},
      {"/usr/local/Ascend/ascend-toolkit/latest", "installed for all users"},
      {"/usr/local/Ascend/cann", "installed for all users"},
      {"/usr/local/Ascend/latest", "installed for all users"},
      {underHome("Ascend/ascend-toolkit/latest"), "installed for this user"},
      {underHome("Ascend/cann"), "installed for this user"},
      {underHome("Ascend/latest"), "installed for this user"},
      {defaultToolkitDirectory(), "laid out by `cann-tidy sdk`"},
  };
  Strings Tried = {"$ASCEND_HOME_PATH"};
  for (const Toolkit &Candidate : Candidates) {
    if (!Candidate.exists())
      continue;
    if (const std::optional<std::string> Found = headersIn(Candidate.Directory))
      return Toolkit{*Found, Candidate.Reason};
    Tried.push_back(Candidate.Directory);
  }
  return Toolkit{"", "looked in " + llvm::join(Tried, ", ")};
}

/// Clang finds two partial specialisations of IsCopyOutOp ambiguous where g++
/// picks the one for CopyOut. This folds that one into the other.
static bool patchCopyOutTrait(std::string &Text) {
  constexpr llvm::StringLiteral Exact = "struct IsCopyOutOp<CopyOut<T>> {";
  constexpr llvm::StringLiteral General = "T<U>::FuncType";
  const size_t ExactAt = Text.find(Exact);
  const size_t GeneralAt =
      Text.find(General, Text.find("struct IsCopyOutOp<T<U>>", ExactAt));
  if (GeneralAt == std::string::npos)
    return false;
  Text.replace(GeneralAt, General.size(),
               "decltype(PlainCopyOut<U>::pick(static_cast<T<U>*>(nullptr)))"
               "::FuncType");
  Text.replace(ExactAt, Exact.size(),
               "struct PlainCopyOut { constexpr static int FuncType = 1; "
               "static PlainCopyOut pick(CopyOut<T>*); "
               "template <class Other> static Other pick(Other*);");
  return true;
}

std::optional<PatchedHeader> patchedHeaderIn(StringRef IncludeDirectory) {
  for (const StringRef Name :
       {"atvoss/util/vec.h", "op_common/atvoss/util/vec.h", "util/vec.h"})
    if (const std::optional<std::string> Path = llvm::expectedToOptional(
            realPath(joinPath(IncludeDirectory, Name))))
      if (std::string Text = sourceOrEmpty(*Path); patchCopyOutTrait(Text))
        return PatchedHeader{*Path, std::move(Text)};
  return std::nullopt;
}

} // namespace canntidy
