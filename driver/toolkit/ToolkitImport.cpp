#include "driver/toolkit/ToolkitImport.h"
#include "driver/project/FileSelection.h"
#include "driver/project/Git.h"
#include "driver/support/Paths.h"
#include "driver/support/Signals.h"
#include "driver/support/SourceFile.h"
#include "driver/toolkit/KernelTiling.h"
#include "driver/toolkit/Toolkit.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

namespace fs = llvm::sys::fs;

namespace canntidy {
namespace {

struct Repository {
  StringRef Name;
  StringRef Home;
  bool HasReleaseBranches = true;
};

struct Placement {
  StringRef Repository;
  StringRef From;
  StringRef To;
};

/// The source file of each header, by its path in the toolkit.
using Headers = std::map<std::string, std::string>;

} // namespace

constexpr llvm::StringLiteral CannHome = "https://gitcode.com/cann";
constexpr llvm::StringLiteral Marker = ".cann-tidy-sdk";

static const Repository Repositories[] = {
    {"metadef", CannHome},
    {"opbase", CannHome},
    {"runtime", CannHome},
    {"ge", CannHome},
    {"asc-devkit", CannHome},
    {"libboundscheck", "https://gitcode.com/openeuler",
     /*HasReleaseBranches=*/false},
};

/// The folders to copy. Where two hold the same header, the first wins.
static const Placement Copies[] = {
    {"metadef", "inc/external", "include"},
    {"ge", "inc/graph_metadef/external", "include"},
    {"ge", "inc/external", "include"},
    {"runtime", "include/external", "include"},
    {"runtime", "include/dfx", "include"},
    {"libboundscheck", "include", "include"},
    {"metadef", "inc/external/asc/register", "include/register"},
    {"runtime", "pkg_inc/platform", "include/platform"},
    {"metadef", "inc/common/util/error_manager",
     "include/experiment/metadef/common/util/error_manager"},
    {"ge", "inc/external/ge/eager_style_graph_builder/c", "include/ge"},
    {"ge", "inc/external/ge/eager_style_graph_builder/cpp", "include/ge"},
    {"asc-devkit", "include/adv_api/hccl/internal/hcomm/hccl", "include/hccl"},
    {"ge", "graph_metadef/third_party/transformer/inc", "include/transformer"},
    {"opbase", "include/op_common", "include/op_common"},
    {"opbase", "include/nnopbase/aclnn", "include/aclnn"},
    {"opbase", "include/nnopbase/opdev", "include/aclnn/opdev"},
    {"opbase", "include/aclnnop", "include/aclnnop"},
    {"metadef", "pkg_inc", "pkg_inc"},
    {"runtime", "pkg_inc", "pkg_inc"},
    {"opbase", "pkg_inc", "pkg_inc"},
    {"runtime", "pkg_inc/aicpu_sched/common", "pkg_inc/aicpu"},
    {"runtime", "pkg_inc/aicpu/common", "pkg_inc/aicpu"}, // In release 8.5.
    {"asc-devkit", "include", "asc/include"},
    {"asc-devkit", "impl", "asc/impl"},
};

/// Symbolic links, as {link, target}. Copies would not do: headers include
/// their neighbours by `../`, and Clang would see a copy as another file.
static const std::pair<StringRef, StringRef> Links[] = {
    {"include/external", "include"},
    {"include/aclnnop/level2", "include/aclnnop"},
    {"include/ascendc/host_api/tiling", "asc/include/utils/tiling"},
    {"ascendc/include/highlevel_api/tiling", "asc/include/adv_api"},
    {"ascendc/include/highlevel_api/lib", "asc/include/adv_api"},
    {"include/hccl/hccl.h", "asc/include/adv_api/hccl/internal/hccl.h"},
    {"asc/include/adv_api/template_argument.h",
     "asc/include/utils/tiling/template_argument.h"},
    {"asc/include/adv_api/platform", "asc/include/utils/tiling/platform"},
};

static Error collect(StringRef From, StringRef To, Headers &Found) {
  std::error_code Cause;
  if (!fs::is_directory(From))
    return Error::success();
  for (fs::recursive_directory_iterator
           At(From, Cause, /*follow_symlinks=*/false),
       End;
       At != End && !Cause; At.increment(Cause))
    if ((isHeaderName(At->path()) || StringRef(At->path()).ends_with(".inc")) &&
        fs::is_regular_file(At->path()))
      Found.try_emplace(joinPath(To, relativePath(At->path(), From)),
                        At->path());
  return Cause ? llvm::createFileError(From, Cause) : Error::success();
}

static Error layOut(const Headers &Found, StringRef Top) {
  Strings TilingDefinitions;
  for (const auto &[Name, Source] : Found) {
    Expected<std::string> Text = readFile(Source);
    if (!Text)
      return Text.takeError();
    if (Error E = writeFile(joinPath(Top, Name), *Text))
      return E;
    if (Name.starts_with("asc/include/adv_api/") &&
        Name.ends_with("tilingdata.h"))
      TilingDefinitions.push_back(std::move(*Text));
  }
  for (const auto &[Name, Target] : Links) {
    const std::string Link = joinPath(Top, Name);
    if (fs::exists(Link) || !fs::exists(joinPath(Top, Target)))
      continue;
    std::error_code Cause = fs::create_directories(parent_path(Link));
    if (!Cause)
      Cause = fs::create_link(
          relativePath(joinPath(Top, Target), parent_path(Link)), Link);
    if (Cause)
      return llvm::createFileError(Link, Cause);
  }
  if (Error E = writeFile(joinPath(Top, "ascendc/include/highlevel_api/"
                                        "kernel_tiling/kernel_tiling.h"),
                          kernelTilingHeader(TilingDefinitions)))
    return E;
  return writeFile(joinPath(Top, Marker),
                   "Laid out by `cann-tidy sdk`, which may replace it.\n");
}

/// Writes the files in which an installed toolkit states its release.
static Error recordRelease(StringRef Sources, StringRef Top) {
  const std::string Stated =
      sourceOrEmpty(joinPath(Sources, "metadef/version.info")) +
      sourceOrEmpty(joinPath(Sources, "metadef/version.cmake"));
  const StringRef Release = releaseIn(Stated);
  if (Release.empty())
    return Error::success();
  if (Error E =
          writeFile(joinPath(Top, ReleaseFile), "Version=" + Release + "\n"))
    return E;
  const auto [Major, Rest] = Release.split('.');
  for (const auto &[Package, Prefix] :
       {std::pair("cann", "CANN"), std::pair("ge-compiler", "GE_COMPILER")})
    if (Error E = writeFile(
            llvm::formatv("{0}/include/version/{1}_version.h", Top, Package)
                .str(),
            llvm::formatv(
                "#define {0}_MAJOR {1}\n#define {0}_MINOR {2}\n#define "
                "{0}_VERSION_NUM ({1} * 10000000 + {2} * 100000)\n",
                Prefix, Major, Rest.split('.').first)))
      return E;
  return Error::success();
}

static bool isReplaceable(StringRef Directory) {
  std::error_code Cause;
  return !fs::exists(Directory) || fs::exists(joinPath(Directory, Marker)) ||
         (fs::directory_iterator(Directory, Cause) ==
              fs::directory_iterator() &&
          !Cause);
}

Expected<size_t> importToolkit(StringRef Checkouts, StringRef Destination) {
  const std::string Sources = joinPath(workingDirectory(), Checkouts);
  const std::string Top =
      llvm::expectedToOptional(realPath(Destination))
          .value_or(joinPath(workingDirectory(), Destination));
  Strings Missing;
  for (const Repository &Each : Repositories)
    if (!fs::is_directory(joinPath(Sources, Each.Name)))
      Missing.push_back(Each.Name.str());
  if (!Missing.empty())
    return failure("'" + Checkouts + "' has no checkout of " +
                   llvm::join(Missing, ", "));
  if (!isReplaceable(Top) || isUnder(Sources, Top))
    return failure(
        "'" + Destination +
        "' holds other files; name an empty or new folder with --to");

  Headers Found;
  for (const Placement &Copy : Copies)
    if (Error E =
            collect(joinPath(joinPath(Sources, Copy.Repository), Copy.From),
                    Copy.To, Found))
      return E;
  if (Found.empty())
    return failure("the checkouts in '" + Checkouts + "' hold no headers");

  const SignalsDeferred UntilClean;
  // Build in a staging folder, so that a failure keeps the old headers.
  const std::string Staging = temporaryBeside(Top);
  const llvm::scope_exit Cleanup(
      [&] { std::ignore = fs::remove_directories(Staging); });
  if (Error E = layOut(Found, Staging))
    return E;
  if (Error E = recordRelease(Sources, Staging))
    return E;
  std::ignore = fs::remove_directories(Top);
  if (const std::error_code Cause = fs::rename(Staging, Top))
    return llvm::createFileError(Top, Cause);
  return Found.size();
}

Error cloneToolkitSources(StringRef BaseUrl, StringRef Branch,
                          StringRef Checkouts) {
  for (const Repository &Each : Repositories) {
    if (SignalsDeferred::anyArrived())
      return failure("interrupted");
    std::string Base = (BaseUrl.empty() ? Each.Home : BaseUrl.rtrim('/')).str();
    // git ignores --depth for a plain path.
    if (fs::is_directory(Base))
      Base = "file://" + joinPath(workingDirectory(), Base);
    const std::string Url = Base + "/" + Each.Name.str();
    llvm::errs() << "Cloning " << Url << "\n";
    std::vector<StringRef> Clone = {"clone",
                                    "--quiet",
                                    "--depth=1",
                                    "--no-checkout",
                                    "--config=core.sparseCheckout=true",
                                    "--filter=blob:none"};
    if (!Branch.empty() && Each.HasReleaseBranches)
      llvm::append_values(Clone, "--branch", Branch);
    llvm::append_values(Clone, "--", Url, Each.Name);
    if (Error E = git(Checkouts, Clone).takeError())
      return E;
    // `git sparse-checkout` would do this, but differs from version to version.
    const std::string Checkout = joinPath(Checkouts, Each.Name);
    std::string Wanted = "/version.*\n";
    for (const Placement &Copy : Copies)
      if (Copy.Repository == Each.Name)
        Wanted += ("/" + Copy.From + "/\n").str();
    if (Error E = writeFile(Checkout + "/.git/info/sparse-checkout", Wanted))
      return E;
    if (Error E = git(Checkout, {"read-tree", "-mu", "HEAD"}).takeError())
      return E;
  }
  return Error::success();
}

} // namespace canntidy
