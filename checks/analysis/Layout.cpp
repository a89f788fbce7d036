#include "checks/analysis/Layout.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace path = llvm::sys::path;

namespace clang::tidy::cann {

Profile profileOf(FileRole Role) {
  switch (Role) {
  case FileRole::Api:
    return {.Define = "-DOP_LOG_LIBOPAPI_ONLY"};
  case FileRole::Example:
  case FileRole::Page:
    return {.GetsAclStandIns = true};
  case FileRole::Test:
    return {.IsParsed = false};
  case FileRole::Kernel:
    return {.IsParsed = false, .IsForDevice = true};
  default:
    return {.Define = "-DDISABLE_COMPILE_V1"};
  }
}

static bool isHostFolder(StringRef Name) {
  return llvm::is_contained({"op_host", "op_api", "op_graph"}, Name);
}

static bool holdsOperatorCode(StringRef Name) {
  return Name.starts_with("op_kernel") || isHostFolder(Name);
}

static auto foldersOf(StringRef Path) {
  const StringRef Folders = path::parent_path(Path);
  return llvm::make_range(path::begin(Folders), path::end(Folders));
}

FileRole roleOf(StringRef PathInRepository) {
  if (PathInRepository.ends_with(".asc"))
    return FileRole::Kernel;
  // The innermost folder decides: examples/add/op_host is host code.
  FileRole Role = FileRole::Host;
  for (const StringRef Folder : foldersOf(PathInRepository)) {
    if (Folder == "tests")
      return FileRole::Test;
    if (Folder.starts_with("op_kernel"))
      return FileRole::Kernel;
    if (Folder == "op_api")
      Role = FileRole::Api;
    else if (Folder == "examples")
      Role = FileRole::Example;
    else if (isHostFolder(Folder))
      Role = FileRole::Host;
  }
  return isMarkdownName(PathInRepository) ||
                 path::filename(PathInRepository).contains(ProgramMarker)
             ? FileRole::Page
             : Role;
}

bool isInExamplesOrTests(StringRef PathInRepository) {
  return llvm::any_of(foldersOf(PathInRepository), [](StringRef Name) {
    return Name == "examples" || Name == "tests";
  });
}

bool isInOperator(StringRef PathInRepository) {
  return llvm::any_of(foldersOf(PathInRepository), holdsOperatorCode);
}

StringRef operatorOf(StringRef PathInRepository) {
  PathInRepository.consume_front("/");
  const bool HasCodeFolder = isInOperator(PathInRepository);
  for (const StringRef Name : foldersOf(PathInRepository)) {
    const StringRef Above = path::parent_path(
        PathInRepository.take_front(Name.end() - PathInRepository.begin()));
    // examples/add/op_host is the operator examples/add.
    const bool IsPart =
        Name == "tests" ||
        (!HasCodeFolder &&
         llvm::is_contained({"examples", "docs", "framework"}, Name));
    if (holdsOperatorCode(Name) || (IsPart && !Above.empty()))
      return Above;
  }
  return path::parent_path(PathInRepository);
}

bool isForeignHeader(StringRef Header, StringRef Includer) {
  const StringRef Operator = operatorOf(Header);
  return (roleOf(Header) == FileRole::Test && Header.contains("/op_kernel")) ||
         (isInOperator(Header) && !Header.starts_with("/common/") &&
          !Operator.empty() &&
          !Includer.starts_with(("/" + Operator + "/").str()));
}

std::string repositoryRoot(StringRef Directory) {
  StringRef Project;
  StringRef Operator = Directory;
  for (StringRef At = Directory; !At.empty(); At = path::parent_path(At)) {
    if (llvm::sys::fs::exists(At + "/.git"))
      return At.str();
    if (llvm::sys::fs::exists(At + "/CMakeLists.txt") &&
        (Project.empty() || path::parent_path(Project) == At))
      Project = At;
    if (holdsOperatorCode(path::filename(At)))
      Operator = path::parent_path(At);
  }
  StringRef Root =
      Project.empty() || Project.size() > Operator.size() ? Operator : Project;
  SmallString<128> Current;
  if (!llvm::sys::fs::real_path(".", Current) &&
      Root.starts_with((Current + "/").str()) && Project.empty())
    Root = Current;
  return Root.str();
}

bool isHeaderName(StringRef Path) {
  return llvm::is_contained({".h", ".hh", ".hpp", ".hxx", ".inl", ".tpp"},
                            path::extension(Path).lower());
}

bool isSourceName(StringRef Path) {
  return llvm::is_contained({".cpp", ".cc", ".cxx", ".c", ".asc"},
                            path::extension(Path).lower());
}

} // namespace clang::tidy::cann
